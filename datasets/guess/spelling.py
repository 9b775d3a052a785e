"""How a number is written: its marks, and the minus, currency, unit, "bn" or flag around it."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np

# Flags. In 3,624, which is read as 3.624 for now, the mark may mean EITHER.
POINT, COMMA, EITHER, SIGNED, BELOW = (np.uint8(1 << bit) for bit in range(5))
CLOCK, LIMIT, FLAG = ":", "<", "flag"  # they stand in the place of a unit
SYMBOLS = "$¢£¥₠-₿฿"
CODES = (
    "EUR|USD|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|BRL|MXN|PLN|CZK|HUF|SEK|NOK|DKK|RUB|TRY|KRW|ZAR"
    r"|kr\.?|zł|Kč|Ft|Rs\.?|Rp|руб\.?|元|円"
)
CURRENCY = rf"(?:[A-Z]{{0,2}}[{SYMBOLS}]|{CODES})"
MAYBE_NUMBER = rf"^(?:[^A-Za-z]{{0,6}}|[^A-Za-z]?(?:{CODES}|[A-Z]{{1,2}}\$)\W*)[\d$£€].{{0,45}}$"
PARTS = re.compile(r"(\D*?)([.,]?\d(?:[.,:' ]?\d)*\.?(?:[eE][-+]?\d+)?)(.*)", re.ASCII)
VARIANTS = str.maketrans("\u00a0\u202f\u2009−–’", "   --'")
# For each decimal mark, a number that may have groups of thousands; India writes 12,34,567.
GROUPED = {
    ".": re.compile(r"(?:0*|0{1,3}(?:[,' ]000)+|00?(?:,00)+,000)(?:\.0*)?(?:[eE][-+]?0+)?"),
    ",": re.compile(r"(?:0*|0{1,3}(?:[.' ]000)+)(?:,0*)?(?:[eE][-+]?0+)?"),
}
TIME = re.compile(r"0+(?::00){1,2}(?:[.,]0+)?")
UNIT = (
    r"(?:[nmµμkc]?[gmlLs]|[Kk][Gg]|kgs|CM|t|lbs?|oz|ft|in|mi|h|hrs?|hours?|sec|mins?|yrs?|years?"
    r"|months?|weeks?|days?|° ?[CF]|km/h|m/s|mph|kmpl|mpg|b?hp|cc|CC|k?W|kWh|[kMG]?Hz|[KMGT]B"
    r"|k?cal|kJ|[hk]?Pa|bar|mmHg|bpm|pp[mb]|m?V|mA|dB|[ck]?m[²³23]|[mµμn]?(?:g|mol)/[dmk]?[lLg])"
)
MAGNITUDES = {"thousand": 1e3, "billion": 1e9, "bn": 1e9, "mrd": 1e9, "trillion": 1e12, "tn": 1e12}
MAGNITUDES |= dict.fromkeys(["million", "mn", "mln", "mio"], 1e6)
# Without a currency beside them, these letters may mean something else.
LETTERS = {"k": 1e3, "m": 1e6, "b": 1e9, "t": 1e12}
SAME_UNIT = {"EUR": "€", "USD": "$", "US$": "$", "GBP": "£", "INR": "₹", "Rs": "₹", "JPY": "¥"}
SAME_UNIT |= {"Kg": "kg", "KG": "kg", "kgs": "kg", "CM": "cm", "lbs": "lb", "L": "l", "mL": "ml"}
SAME_UNIT |= {"year": "years", "yr": "years", "yrs": "years", "day": "days", "month": "months"}
SAME_UNIT |= {"hr": "h", "hrs": "h", "hour": "h", "hours": "h", "mins": "min", "sec": "s"}
FOOTNOTE = re.compile(r"(?:\*+|†|\([a-z]\)|\[[a-z0-9]{1,2}\])$")
# Statistical offices flag a value with letters: "12.3 p" is provisional.
FLAG_LETTERS = re.compile(r" [bcdefnpru]{1,3}")
SYMBOL = re.compile(f"{CURRENCY}|[%‰]|°(?! ?[CF])")


class Spelling(NamedTuple):
    template: str  # the plain number, with 0 for each digit
    form: np.uint8
    factor: float
    unit: str
    sure: bool  # a number, whatever else its column holds


def read_spelling(cell: str) -> Spelling | None:
    """None if the cell is a word."""
    if zero := re.fullmatch(r"([$£€]) *-|- *([$£€])", cell):  # as accountants write it
        return Spelling("1", SIGNED, 0, zero[1] or zero[2], sure=True)
    if not (parts := PARTS.fullmatch(cell.translate(VARIANTS))):
        return None
    shape, signs = re.sub(r"\d", "0", parts[2]), _read_signs(parts[1], parts[3])
    if not signs:
        return None
    factor, unit, sure = signs
    if TIME.fullmatch(shape):
        template = shape.replace(",", ".")
        return None if unit else Spelling(template, SIGNED, factor, CLOCK, sure=False)
    marks = [mark for mark, pattern in GROUPED.items() if pattern.fullmatch(shape)]
    if not marks:
        return None
    mark = "," if "," in marks and "," in shape else marks[0]
    form = (COMMA if mark == "," else POINT) * ("." in shape or "," in shape)
    form |= EITHER * bool(form and len(marks) == 2)
    form |= SIGNED * bool(unit or abs(factor) > 1 or parts[3])
    template = re.sub(f"[^-+0eE{mark}]", "", shape).replace(",", ".")
    return Spelling(template, form, factor, unit, sure)


def _read_signs(before: str, after: str) -> tuple[float, str, bool] | None:
    """The factor, the unit, and whether that is surely a number."""
    after, footnotes = FOOTNOTE.subn("", after)
    if re.fullmatch("[<>≤≥]=? ?", before):
        return 1, LIMIT, False
    around = f"{before}|{after}"
    symbols = {SAME_UNIT.get(s.rstrip("."), s.rstrip(".")) for s in SYMBOL.findall(around)}
    rest = SYMBOL.sub("", around).replace(" ", "")
    shape = re.fullmatch(r"([-+]?|\()\|([^-()]*?)(\)|-|)", rest)
    if not shape or len(symbols) > 1 or (shape[1] == "(") != (shape[3] == ")"):
        return None
    sign = -1 if "-" in shape[1] + shape[3] or shape[1] == "(" else 1
    symbol, word = "".join(symbols), shape[2]
    magnitudes = MAGNITUDES | LETTERS if is_money(symbol) else MAGNITUDES
    if size := magnitudes.get(word.lower().removesuffix(".")):
        return sign * size, symbol, True
    if word and not symbol and (re.fullmatch(UNIT, word) or word in ("k", "K", "M", "B")):
        return sign, SAME_UNIT.get(word, word), False
    if word and not FLAG_LETTERS.fullmatch(after):
        return None
    return sign, symbol or (FLAG if word or footnotes else ""), True


def is_money(unit: str) -> bool:
    return bool(unit) and (unicodedata.category(unit[-1]) == "Sc" or bool(re.match(CODES, unit)))
