"""Priority numbers in one spelling, so that two offices' claims to one filing compare equal.

Offices agree on a filing's country, day and serial number, and on nothing around the serial:
`9-290033`, `290033/97` and `29003397` are one Japanese application of 1997.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from bipat.patents.publication import read_date

CHECK_DIGIT = re.compile(r"(?<=\d{3})[.-] ?[\dX]\b(?![.,/-])")
NO_DIGIT_OR_BORDER = re.compile(r"[^0-9/-]+")
RECEIVING_OFFICE = re.compile(r"(?:PCT|WO)?[\W\d]*([A-Z]{2})")
YEAR_LAST = {"AT", "AU", "CH", "DK", "IE", "IL", "JP", "NZ"}  # as the EPO spells their numbers


class Filing(NamedTuple):
    country: str = ""
    number: str = ""
    date: str = ""
    kind: str = ""  # a letter in DOCDB's spelling, which MAREC shares; `W` under the PCT


def first_filings(claimed: Iterable[Filing], own: Filing) -> list[str]:
    """What a publication claims priority from; a first filing counts its own application.

    DOCDB lists the application itself and its PCT stage as priorities, and the offices do not.
    """
    itself = key(own)
    is_stage = {key(filing): filing.kind == "W" for filing in claimed}
    others = sorted(filing for filing in is_stage if filing and filing != itself)
    return [f for f in others if not is_stage[f]] or others or ([itself] if itself else [])


def earliest(stages: Iterable[Filing]) -> Filing:
    """Of the stages of one application, the one that other offices' filings would claim."""
    return min(stages, key=lambda filing: filing.date or "undated", default=Filing())


def key(filing: Filing) -> str | None:
    """`JP 1997-10-22 290033`; None without a country or number."""
    country = filing.country.upper()
    number = unicodedata.normalize("NFKC", filing.number).upper()
    if filing.kind == "W" or country == "WO" or number.startswith("PCT"):
        named = RECEIVING_OFFICE.match(number)
        country = f"PCT/{named[1] if named else country}"
    if not (number.isascii() and number.isdigit()):
        number = NO_DIGIT_OR_BORDER.sub("", CHECK_DIGIT.sub("", number)).replace("-", "/")
    groups = number.split("/")
    if date := read_date(filing.date):
        digits = serial(country, groups, str(date.year), filing.kind).lstrip("0")
    else:
        digits = "".join(groups).lstrip("0")
    return f"{country} {date or 'undated'} {digits}" if country and digits else None


def serial(country: str, groups: list[str], year: str, kind: str) -> str:
    """A number's digits without year, era or series."""
    short_year = year[2:]
    if len(groups) > 1:
        return max(
            (g for g in reversed(groups) if g not in (year, short_year)), key=len, default=""
        )
    digits = groups[0]
    if country == "US":
        ends_in_year = kind.isalpha() and len(digits) <= 8
        return (digits.removesuffix(short_year) if ends_in_year else digits)[-6:]
    if country == "KR" and digits[2:6] == year and len(digits) == 13:
        return digits[6:]
    if digits.startswith(year) and len(digits) >= 8:
        return digits[4:]
    if country in YEAR_LAST:
        return digits.removesuffix(year if digits.endswith(year) else short_year)
    return digits.removeprefix(short_year)
