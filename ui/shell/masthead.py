"""The top of every page: its title, which data it shows, and anything that went wrong."""

import html

from ..lesson import outline
from ..lesson.plotting import two_columns
from ..model.settings import TOOLS
from ..model.view import view_of
from ..visit.visitor import Visitor
from ..writing.text import shorten


def masthead(visitor: Visitor) -> str:
    study, settings = visitor.study, visitor.settings
    status = [shorten(study.origin.title, 40), study.summary]
    pair = view_of(settings, study).pair
    if visitor.place.scene in two_columns.SCENES and two_columns.only_centred(study, pair):
        status.append("this pair is only centred")
    elif visitor.page != "raw_data":
        status.append(study.prepared)
    if settings.tool != "prcomp":
        status.append(f"as in {TOOLS[settings.tool].title}")
    shown = " · ".join(status) if visitor.page in outline.STEPS else ""
    alerts = [visitor.refusal] if visitor.refusal else []
    title = outline.CHAPTERS[visitor.page].title
    if visitor.place == outline.START:
        title = "Principal component analysis, step by step"
    return (
        f'<header class="masthead"><h1>{title}</h1>'
        f'<p class="status">{html.escape(shown)}</p></header>'
        + "".join(f'<p class="notice" role="status">{html.escape(n)}</p>' for n in visitor.notices)
        + "".join(f'<p class="notice bad" role="alert">{html.escape(a)}</p>' for a in alerts)
    )
