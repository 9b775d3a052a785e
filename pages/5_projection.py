"""Step 5. Keep k axes, drop the points onto them, and read off the scores."""

from ui.shell.page import begin

begin().show()
