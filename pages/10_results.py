"""The results of the whole analysis on one page, ready for a paper."""

from ui.screens import results
from ui.shell.page import begin

results.show(begin())
