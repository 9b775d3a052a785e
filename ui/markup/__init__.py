"""Cards, controls and the outline as HTML: for the page, the slide, the report and the one file."""
