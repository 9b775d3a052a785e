"""Step 4. Find the best line by hand, see why it is an eigenvector, then get all of them."""

from ui.shell.page import begin

begin().show()
