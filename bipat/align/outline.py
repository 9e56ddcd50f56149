"""All but the words of sentences: how long each is, and how firmly it ends."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bipat.align.terms import KIND_BITS, Terms, terms_of
from bipat.align.weights import Weights
from bipat.kernel import from_arrow, kernel, offsets_of, string_array
from bipat.text.characters import LAST_LISTED, alphabet, decode
from bipat.text.sentences import Texts
from bipat.text.tokens import PUNCTUATION, WORD, Tokens


class Outline(NamedTuple):
    lengths: np.ndarray  # in bytes, scaled so that translations are equally long
    endings: np.ndarray  # the final mark's term, or 0 after a word
    paragraph_end: np.ndarray  # 1 if it ends a paragraph, -1 if not, 0 if unknown
    merges: np.ndarray  # the weight of sharing a bead with the next sentence


def outline_of(
    texts: Texts, tokens: Tokens, terms: Terms, stretch: float, weights: Weights
) -> Outline:
    sizes = np.diff(texts.offsets)

    def share_of_document(flags: np.ndarray) -> np.ndarray:
        return np.repeat(np.diff(offsets_of(flags)[texts.offsets]) / np.maximum(sizes, 1), sizes)

    data = from_arrow(texts.sentences).data
    endings, openings, is_capital, is_bare = _ends(data, tokens, terms.keys, alphabet().normal)
    # Where every segment is a paragraph, as with claims, paragraphs tell nothing. Nor does a small
    # letter in a text without capitals.
    has_paragraphs = share_of_document(~texts.opens_paragraph) > 0
    paragraph_end = np.where(np.roll(texts.opens_paragraph, -1), 1.0, -1.0) * has_paragraphs
    is_continuation = (openings & KIND_BITS == WORD) & ~is_capital | _among(openings, ".;:?!)]")
    runs_on = np.roll(is_continuation, -1) * share_of_document(is_capital)
    merges = (
        np.where(
            _among(endings, '.?!")'),
            weights.false_stop * runs_on,
            weights.open_end + weights.run_on * runs_on,
        )
        + weights.bare * is_bare
        - weights.paragraph * (paragraph_end > 0)
        - weights.merge
    )
    return Outline(terms.lengths * stretch, endings, paragraph_end, merges)


def _among(keys: np.ndarray, marks: str) -> np.ndarray:
    return (keys[:, None] == _keys_of(marks)).any(axis=1)


@cache
def _keys_of(marks: str) -> np.ndarray:
    return terms_of(string_array([marks])).keys


@kernel
def _ends(
    data: np.ndarray, tokens: Tokens, keys: np.ndarray, lower_case: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Each sentence's final mark and first term; whether it opens in capitals, or is only marks."""
    count = len(tokens.offsets) - 1
    endings, openings = np.zeros(count, np.int64), np.zeros(count, np.int64)
    is_capital, is_bare = np.zeros(count, np.bool_), np.zeros(count, np.bool_)
    for i in range(count):
        first, last = tokens.offsets[i], tokens.offsets[i + 1] - 1
        if last < first:
            continue
        openings[i], endings[i] = keys[first], keys[last] * (tokens.kinds[last] == PUNCTUATION)
        point = min(decode(data, tokens.starts[first])[0], LAST_LISTED)
        is_capital[i] = tokens.kinds[first] == WORD and lower_case[point] != point
        while first <= last and tokens.kinds[first] == PUNCTUATION:
            first += 1
        is_bare[i] = first > last
    return endings, openings, is_capital, is_bare
