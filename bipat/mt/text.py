"""Between raw text and the lower-cased tokens that models are made of."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bipat.segment.segmenter import Segmenter

UNSPACED_LANGUAGES = ("zh", "ja")
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
_LETTERS = rf"[^\W{_UNSPACED}]+"
_WORD = rf"{_LETTERS}(?:(?:-|(?<=\d)[.,](?=\d)){_LETTERS})*-?"
_TOKENS = {
    "en": re.compile(rf"(?<=\w)'(?:s|t|d|m|re|ve|ll)\b|{_WORD}|\S", re.IGNORECASE),
    "fr": re.compile(rf"\b(?:[cdjlmnst]|\w*qu)'(?=\w)|{_WORD}|\S", re.IGNORECASE),
}
_ANY_TOKENS = re.compile(rf"{_WORD}|\S")
_NOT_BLANK = re.compile(r"\S+", re.ASCII)
_INVISIBLE = re.compile("[\x00-\x08\xad\u200b\ufeff]")

# What would be read as syntax in a table, an n-best list or an ARPA file gets a look-alike.
_RESERVED = {"|": "￨", "<s>": "﹤s﹥", "</s>": "﹤/s﹥", "<unk>": "﹤unk﹥"}

_WIDE = f"[{_UNSPACED}\u3000-\u303f\uff01-\uff60]"
_BESIDE_WIDE = re.compile(f" (?={_WIDE})|(?<={_WIDE}) ")
_NO_BLANK = re.compile(
    r" (?=[.,)\]}/”»°’]|'(?:s|t|d|m|re|ve|ll)\b)|(?<=[(\[{/„«°]) "
    r"|(?<=\w-) (?=[(\[])|(?<=[)\]] -) |(?<=[)\]]) (?=- )"
)
_TIGHT_MARKS = re.compile(r" (?=[;:!?]|%)")
_ELISIONS = re.compile(r"\b([cdjlmnst]|\w*qu)' ", re.IGNORECASE)
_QUOTED = re.compile(r'" ([^"]*?) "')


def tokenise(lines: Sequence[str], lang: str, is_target: bool = False) -> list[list[str]]:
    """Words keep their case and their hyphens, and numbers their separators."""
    lines = [_INVISIBLE.sub("", unicodedata.normalize("NFC", line)) for line in lines]
    if lang in UNSPACED_LANGUAGES:
        return [line.split() for line in _segmenter(lang, is_target).lines(lines)]
    pattern = _TOKENS.get(lang, _ANY_TOKENS)
    return [pattern.findall(line.replace("’", "'")) for line in lines]


@cache
def _segmenter(lang: str, is_target: bool) -> "Segmenter":
    """Full-width forms are how these languages are written, but must not be copied into others."""
    from bipat.segment.segmenter import Segmenter

    return Segmenter(lang, keep_width=is_target)


def at_blanks(lines: Sequence[str]) -> list[list[str]]:
    """A no-break space stays in its token, so that words are numbered as by other tools."""
    return list(map(_NOT_BLANK.findall, lines))


def protect(tokens: Iterable[str]) -> str:
    line = " ".join(tokens)
    for reserved, stand_in in _RESERVED.items():
        line = line.replace(reserved, stand_in)
    return line


def restore(line: str) -> str:
    for reserved, stand_in in _RESERVED.items():
        line = line.replace(stand_in, reserved)
    return line


def detokenise(tokens: Iterable[str], lang: str) -> str:
    line = _QUOTED.sub(r'"\1"', _NO_BLANK.sub("", " ".join(tokens)))
    line = _BESIDE_WIDE.sub("", line) if lang in UNSPACED_LANGUAGES else line
    return _ELISIONS.sub(r"\1'", line) if lang == "fr" else _TIGHT_MARKS.sub("", line)


def count_forms(sentences: Iterable[list[str]]) -> Counter[str]:
    """How words are written where their place does not decide it."""
    forms = Counter[str]()
    for tokens in sentences:
        if not "".join(tokens).isupper():
            forms.update(tokens[1:])
    return forms


def usual_forms(forms: Counter[str]) -> dict[str, str]:
    rarest_first = sorted(forms, key=lambda form: (forms[form], form))
    return {form.lower(): form for form in rarest_first}


def recase(words: list[str], source: list[str], forms: Mapping[str, str]) -> list[str]:
    """New words, and those such as `mM` and `NaCl`, are written as in the source."""
    shouts = "".join(source).isupper()
    copied = {
        token.lower(): token
        for token in source
        if token.lower() not in forms or (token[1:] != token[1:].lower() and not shouts)
    }
    cased = [copied.get(word) or forms.get(word, word) for word in words]
    opening = next((token for token in source if token[0].isalpha()), "")
    first = next((at for at, word in enumerate(cased) if word[0].isalpha()), None)
    if first is not None and cased[first].islower() and not opening[:1].islower():
        cased[first] = cased[first][0].upper() + cased[first][1:]
    return cased
