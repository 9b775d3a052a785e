"""Keeps the catalogues in `ui/locale` in step with the code. It is no part of the installed app."""
