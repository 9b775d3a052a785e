"""Step 3. From one column's variance, to two columns' covariance, to the matrix of all pairs."""

from ui.shell.page import begin

begin().show()
