"""Step 1. Rows are dots, columns are directions, and there are too many pairs to look at."""

from ui.screens import data
from ui.shell.page import begin

page = begin()

if page.scene == "data":
    data.show(page)
else:
    page.show()
