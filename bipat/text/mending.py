"""Undo what line and page breaks did to scanned text, where that is safe."""

import re
from functools import cached_property

# What follows a suspended hyphen: `Ein- und Ausgang`, `two- to threefold`, `mono- ou di-`.
_CONNECTIVES_TEXT = """und oder bzw beziehungsweise sowie bis als wie noch auch aber sondern statt anstatt zu zur
    zum in im auf mit von vom nach über gegen gegenüber u o od resp respektive ggf insbesondere
    vorzugsweise bevorzugt ist sind steht stehen bedeutet bedeuten darstellt der die das den dem
    and or nor to and/or as but through versus vs than rather either is are the a an of with by
    et ou ni à au aux ainsi voire est sont de du des le la les un une"""
_CONNECTIVES = frozenset(_CONNECTIVES_TEXT.split())
_BREAK = re.compile(r"[-¬\xad](?<=[^\W\d_]{2}.)(?: |(?<!-))([^\W\d_]+)")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LAST_WORD = re.compile(r"[^\W\d_]+$")
_LIST_ITEM = re.compile(r"[a-z]{1,4}\)|[a-z]\.\s")
_LIST_END = re.compile(r"[;,] (?:and|or|und|oder|et|ou)$")
_LONGEST_WORD = 60
_SHORTEST_CUT_LINE = 50  # characters; anything shorter may be a heading or a table row
_MOST_DEBRIS = 4  # paragraphs between two pages


class Vocabulary:
    """The words of one document, collected only if a broken word asks for them."""

    def __init__(self, paragraphs: list[str]) -> None:
        self.paragraphs = paragraphs

    @cached_property
    def words(self) -> set[str]:
        text = " ".join(self.paragraphs).lower()
        return set(_WORD.findall(_BREAK.sub("0 ", text)))

    def joint(self, match: re.Match[str]) -> str:
        """What replaces the hyphen and the word after it."""
        before = match.string[max(match.start() - _LONGEST_WORD, 0) : match.start()]
        left, right = _LAST_WORD.findall(before)[0], match[1]
        if match[0][0] != "-":
            return right if right[0].islower() or left.isupper() else f"-{right}"
        if not right.islower() or left.isupper() or before.removesuffix(left).endswith(" -"):
            return match[0]
        left = left.lower()
        if right in _CONNECTIVES:
            may_be_syllable = right not in ("und", "oder", "and", "et") and left not in self.words
            return right if may_be_syllable and left + right in self.words else match[0]
        if left + right in self.words:
            return right
        compound = f"{left}-{right}" in self.words or (len(right) > 3 and right in self.words)
        return f"-{right}" if compound else right


def mend_words(paragraphs: list[str]) -> list[str]:
    """`deposi- tion` becomes one word; `water- soluble` keeps its hyphen if the text says so."""
    vocabulary = Vocabulary(paragraphs)
    return [
        _BREAK.sub(vocabulary.joint, text)
        if "- " in text or "¬" in text or "\xad" in text
        else text
        for text in paragraphs
    ]


def mend_paragraphs(paragraphs: list[str]) -> list[str]:
    """Join a paragraph that stops in mid-sentence to its rest. Page numbers between move after."""
    mended: list[str] = []
    last_prose = -1
    for text in paragraphs:
        near = last_prose >= 0 and len(mended) - last_prose <= _MOST_DEBRIS + 1
        if near and _continues(mended[last_prose], text):
            mended[last_prose] += f" {text}"
            continue
        if not _is_debris(text):
            last_prose = len(mended)
        mended.append(text)
    return mended


def _is_debris(text: str) -> bool:
    return len(text) < 25 and not re.search(r"[^\W\d_]{3}", text)


def _continues(before: str, text: str) -> bool:
    if not text[0].islower() or _LIST_ITEM.match(text) or _is_debris(text):
        return False
    if before[-1] in "-¬":
        return before[-2:-1].isalpha()
    unfinished = before[-1].isalnum() or before[-1] in ",'’"
    return unfinished and len(before) >= _SHORTEST_CUT_LINE and not _LIST_END.search(before[-8:])
