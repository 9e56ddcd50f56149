"""International Patent Classification codes, in one spelling: `A61K 9/20`."""

import re
from collections.abc import Iterable
from functools import lru_cache

CODE = re.compile(
    r"""\s*\d?\s*                          # the edition, in older records
    ([A-H])\s?(\d\d)\s?([A-Z])             # section, class, subclass
    (?:\s*0*(\d{1,4})\s*[/:]\s*(\d{2,6})   # group and subgroup
      |[ 0]*(\d+)(?<=[A-Z]...)(\d{2,6})\b # in columns, as in `G06F 1516`
      |\s*(\d)(\d\d)\s*$                   # the same, its spaces squeezed
      |\s*$)""",
    re.VERBOSE,
)


@lru_cache(maxsize=1 << 17)
def normalise(text: str) -> str | None:
    """None for what is not IPC, such as a design class."""
    found = CODE.match(text.upper())
    if not found:
        return None
    subclass = "".join(found.group(1, 2, 3))
    return f"{subclass} {'/'.join(filter(None, found.groups()[3:]))}".rstrip()


def classes(texts: Iterable[str]) -> list[str]:
    """The distinct codes, in the order given."""
    return [code for code in dict.fromkeys(map(normalise, texts)) if code]


def main_first(rows: Iterable[str]) -> list[str]:
    """The codes of fixed-width IPC-R rows (WIPO ST.8), those flagged `F` first."""
    flagged: list[str] = []
    others: list[str] = []
    for row in rows:
        row = row.lstrip()
        (flagged if row[28:29] == "F" else others).append(row[:19])
    return flagged + others
