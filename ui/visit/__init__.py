"""One visitor: what they have chosen and typed, where they are, and the class that they are in."""
