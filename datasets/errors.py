"""The one exception of this package."""


class DataError(Exception):
    """A file or an option that cannot be used. The text gives the cause and the cure.

    `option` names the keyword of `load` that would settle the matter, if there is one.
    """

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option
