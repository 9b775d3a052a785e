"""What the page needs for sending and fetching files: its chooser, its dialog and its sentences."""

from datasets import MAX_BYTES

from ..markup.tags import button, tag
from ..writing.language import _, once_per_language


@once_per_language
def markup() -> str:
    sentences = {
        "sending": _("Your table is being sent."),
        "reading": _("Your table is being read."),
        "too-large": _("This server does not take a file so large."),
        "not-sent": _("Your table was not sent. Check your connection, and try again."),
        "not-made": _("The file could not be made."),
        "not-fetched": _("The file was not downloaded. Check your connection, and try again."),
        "outdated": _("This page was out of date, and has been brought up to date. Try again."),
        "copied": _("It has been copied. You can paste it now."),
        "forget": _("You have not downloaded what you typed. Do you want to remove it anyway?"),
        "pasted": _("Pasted table"),
    }
    how = _("Copy the cells from your spreadsheet, with the column names, and paste them here.")
    cells = tag("textarea", rows=10, wrap="off", required=True, spellcheck="false")
    form = (
        tag("label", how + cells)
        + button(_("Use this table"), None, "primary")
        + button(_("Cancel"), None, value="cancel", formnovalidate=True)
    )
    return (
        tag("input", id="chooser", type="file", data_largest=MAX_BYTES, hidden=True)
        + tag(
            "dialog", tag("form", form, method="dialog"), id="paste", aria_label=_("Paste a table")
        )
        + "".join(tag("p", text, id=f"say-{key}", hidden=True) for key, text in sentences.items())
    )
