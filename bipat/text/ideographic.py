"""Where Chinese and Japanese sentences end, which no space or capital shows."""

import re

IDEOGRAPHS = "\u3041-\u30ff\u3400-\u9fff"
_FIRST_WIDE = "、"
_OPENER_OF = dict(zip("）)」』】", "((「『【", strict=True))
_BRACKET = re.compile("[（(「『【）)」』】]")
_LONGEST_BRACKET = 200  # characters; a longer one holds sentences of its own, or is a slip
_GOES_ON = re.compile(r"[、，,；;。！？]|(?<=[）)」』”])(?:[をがにのはでと]|って|など)")

_SHORTEST_CUT_LINE = 30  # characters
_OPEN_END = re.compile(rf"[、，](?:及び|並びに|および|ならびに|又は|または)?$|[{IDEOGRAPHS}],$")
_NO_OPENING = re.compile("[、，。）」を]|或其")
# Japanese only: Chinese prose often stops before a formula or a table, or without a full stop.
_PROSE = re.compile("を|[\u3041-\u3096][、，。]")
_IDEOGRAPH = re.compile(f"[{IDEOGRAPHS}]")


def brackets_of(paragraph: str) -> dict[int, range]:
    """For each character between two brackets, the outermost such span."""
    opened: list[tuple[str, int]] = []
    spans: dict[int, range] = {}
    for found in _BRACKET.finditer(paragraph):
        mark = found[0].replace("（", "(")
        if mark not in _OPENER_OF:
            opened.append((mark, found.start()))
        elif opened and opened[-1][0] == _OPENER_OF[mark]:
            span = range(opened.pop()[1], found.end())
            if len(span) <= _LONGEST_BRACKET:
                spans.update(dict.fromkeys(span, span))
    return spans


def ends_sentence(stop: re.Match[str], start: int, bracket: range | None) -> bool:
    """Whether the sentence from `start` ends here. `条件（以下、Ａと記す。）を用いる` goes on."""
    if bracket:
        is_aside = bracket.start > start and stop.string[bracket.start] in "（("
        if is_aside or stop.end() < bracket.stop:
            return False
    return not _GOES_ON.match(stop.string, stop.end())


def is_cut(before: str, text: str, was_cut: bool) -> bool:
    """Whether a paragraph ends in mid-sentence, and the next has the rest."""
    if before[-1] < _FIRST_WIDE and text[0] < _FIRST_WIDE:
        return False
    if _OPEN_END.search(before[-6:]):
        return True
    if not before[-1].isalnum() and before[-1] not in "）)」":
        return False
    if _NO_OPENING.match(text):
        return True
    is_prose = was_cut or (len(before) >= _SHORTEST_CUT_LINE and _PROSE.search(before))
    return bool(is_prose and before[-1].isalnum() and _IDEOGRAPH.match(text))
