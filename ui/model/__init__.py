"""What a visitor has and has chosen, and the PCA that follows from it."""
