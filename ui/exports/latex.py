"""Tables and sentences as LaTeX, in which no name from a file can be a command."""

import re
import unicodedata
from collections.abc import Sequence

from ..lesson import results
from ..model.study import Study
from ..model.view import View
from ..writing.blocks import Table, in_parts
from ..writing.language import _, current
from ..writing.text import is_bold, plain

NAME = "pca-tables.tex"
ROWS_ON_A_PAGE, LONG_NAME = 36, 28
LATIN = r"""% pdflatex knows only Latin letters. For others, use xelatex and a fitting font.
\documentclass{article}
\usepackage[T1]{fontenc}
"""
CHINESE = "% !TeX program = xelatex\n\\documentclass{article}\n\\usepackage[scheme=plain]{ctex}\n"
PACKAGES = "\\usepackage[margin=2cm]{geometry}\n\\usepackage{booktabs,longtable}\n"
NEEDS = "% This needs \\usepackage{booktabs}.\n"
NEEDS_OF_A_LONG_TABLE = "% This needs \\usepackage{booktabs,longtable}, and two runs of LaTeX.\n"
GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"
SPECIAL = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "&%$#_{}"},
        # After the end of a row, LaTeX would take these for options.
        **{sign: f"{{{sign}}}" for sign in "[]*"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
        "\u202f": r"\,",
        "\xa0": "~",
        "−": "$-$",
        "≤": r"$\le$",
        "≥": r"$\ge$",
        "⁻": r"\textsuperscript{$-$}",
        "⁺": r"\textsuperscript{+}",
        **{digit: rf"\textsubscript{{{at}}}" for at, digit in enumerate("₀₁₂₃₄₅₆₇₈₉")},
        **{digit: rf"\textsuperscript{{{at}}}" for at, digit in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
        **dict.fromkeys(map(chr, [*range(32), 127]), " "),
    }
    | {
        letter: f"$\\{name.title() if letter.isupper() else name}$"
        for letter in GREEK
        for name in [unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")]
    }
)


def escaped(sentence: str) -> str:
    text = plain(sentence).translate(SPECIAL).replace(r"{1}\textsubscript{0}", "{10}")
    return re.sub(r"([-,'])(?=\1)", r"\1{}", text)  # or two hyphens become a dash


def table(whole: Table) -> str:
    parts = (_part(part.caption, [part.header, *part.rows]) for part in in_parts(whole))
    needs = NEEDS_OF_A_LONG_TABLE if len(whole.rows) > ROWS_ON_A_PAGE else NEEDS
    return needs + "\n".join(parts)


def _cell(cell: str) -> str:
    return f"\\textbf{{{escaped(cell)}}}" if is_bold(cell) else escaped(cell)


def _part(caption: str, rows: Sequence[Sequence[str]]) -> str:
    header, *body = (" & ".join(map(_cell, row)) + " \\\\\n" for row in rows)
    wraps = max(len(row[0]) for row in rows) > LONG_NAME
    columns = (r"p{0.3\linewidth}" if wraps else "l") + "r" * (len(rows[0]) - 1)
    title, head = f"\\caption{{{escaped(caption)}}}", f"\\toprule\n{header}\\midrule\n"
    if len(body) > ROWS_ON_A_PAGE:
        return (
            f"\\begin{{longtable}}{{{columns}}}\n{title} \\\\\n{head}\\endfirsthead\n"
            f"{head}\\endhead\n{''.join(body)}\\bottomrule\n\\end{{longtable}}\n"
        )
    return (
        f"\\begin{{table}}[htbp]\n\\centering\n{title}\n\\smallskip\n"
        f"\\begin{{tabular}}{{{columns}}}\n{head}{''.join(body)}\\bottomrule\n"
        "\\end{tabular}\n\\end{table}\n"
    )


def document(study: Study, view: View) -> bytes:
    """The methods and every table of the Results page."""
    shown = (section.show(study, view) for section in results.sections(study, view))
    parts = [
        f"\\section*{{{escaped(_('Methods'))}}}\n{escaped(results.methods(study, view))}\n",
        *(table(sheet.table) for one in shown for sheet in one.tables),
        "\\end{document}\n",
    ]
    body = "\n".join(parts)
    kind = CHINESE if re.search("[\u4e00-\u9fff]", body) else LATIN
    kind = kind.replace("plain", "chinese") if current().code == "zh" else kind  # for "Table 1"
    return f"{kind}{PACKAGES}\\begin{{document}}\n\n{body}".encode(errors="replace")
