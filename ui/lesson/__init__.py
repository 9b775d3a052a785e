"""The lesson: one function per scene, giving the card that page, slide and report show."""
