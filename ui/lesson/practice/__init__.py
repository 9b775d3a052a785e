"""A whole PCA by hand: its questions, hints and feedback."""
