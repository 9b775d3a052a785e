"""The pictures that several steps share."""
