"""Step 2. Centring slides the cloud; scaling stretches it, and decides which columns count."""

from ui.shell.page import begin

begin().show()
