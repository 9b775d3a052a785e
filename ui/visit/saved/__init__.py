"""An analysis as one file, NAME.pca. docs/saving.md describes the format."""
