"""Step 6. How many to keep, what they mean and what is lost; then the tools for a lab."""

from ui.screens import downloads
from ui.shell.page import begin

page = begin()

if page.scene == "take-home":
    downloads.take_home(page)
else:
    page.show()
