"""Sentence alignment of a batch of documents, as a table of beads."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from bipat.align.lexicon import Lexicon
from bipat.align.outline import outline_of
from bipat.align.review import FINDINGS, FREE
from bipat.align.scores import probabilities
from bipat.align.search import Batch, Matches, match_documents
from bipat.align.terms import Terms, terms_of
from bipat.align.weights import WEIGHTS, Weights
from bipat.kernel import Strings, from_arrow, kernel, number_array, offsets_of
from bipat.text.sentences import Texts
from bipat.text.tokens import Tokens, count_words, tokenise

_SPACE = ord(" ")


class Tokenised(NamedTuple):
    texts: Texts
    tokens: Tokens
    terms: Terms

    @classmethod
    def of(cls, texts: Texts) -> "Tokenised":
        tokens = tokenise(texts.sentences)
        return cls(texts, tokens, terms_of(texts.sentences, tokens))


def align(src: Texts, tgt: Texts, lexicon: Lexicon, parallel: np.ndarray) -> pa.Table:
    """One row a bead, in the order of the source. Every sentence is in exactly one.

    In a `parallel` document, sentence i is expected to translate sentence i. A document's rows
    depend on nothing but that document and the lexicon.
    """
    source, target = Tokenised.of(src), Tokenised.of(tgt)
    matches = match(source, target, lexicon, parallel)
    beads = np.flatnonzero(matches.src == np.arange(len(matches.src)))
    doc = np.searchsorted(src.offsets, beads, "right") - 1
    right, translated = probabilities(matches.findings[beads], doc)
    scores = np.zeros(len(matches.src), np.float32)
    scores[beads] = right * translated
    return _table(source, target, matches, scores)


def match(
    src: Tokenised,
    tgt: Tokenised,
    lexicon: Lexicon,
    parallel: np.ndarray,
    weights: Weights = WEIGHTS,
    reviewed: bool = True,
) -> Matches:
    if not len(src.texts.offsets) == len(tgt.texts.offsets) == len(parallel) + 1:
        raise ValueError("src, tgt and parallel must describe the same number of documents")
    n, m = len(src.texts.sentences), len(tgt.texts.sentences)
    findings = np.zeros((n if reviewed else 0, len(FINDINGS)))
    matches = Matches(np.full(n, FREE), np.full(m, FREE), np.zeros(n, np.float32), findings)
    stretch = lexicon.length_ratio**0.5
    match_documents(
        Batch(src.terms, outline_of(*src, stretch, weights), src.texts.offsets, lexicon.src),
        Batch(tgt.terms, outline_of(*tgt, 1 / stretch, weights), tgt.texts.offsets, lexicon.tgt),
        np.array(parallel, bool),
        weights,
        matches,
    )
    return matches


def _table(src: Tokenised, tgt: Tokenised, matches: Matches, scores: np.ndarray) -> pa.Table:
    src_doc, tgt_doc = (
        np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
        for offsets in (src.texts.offsets, tgt.texts.offsets)
    )
    src_row, tgt_row, doc = _rows(matches, src_doc, tgt_doc, src.texts.offsets, tgt.texts.offsets)
    score = np.zeros(len(doc), np.float32)
    matched = matches.src != FREE
    score[src_row[matched]] = scores[matches.src[matched]]
    position = np.arange(len(doc)) - np.searchsorted(doc, doc)
    src_lines, src_text, src_tokens = _columns(src, src_doc, src_row, len(doc))
    tgt_lines, tgt_text, tgt_tokens = _columns(tgt, tgt_doc, tgt_row, len(doc))
    columns = {
        "doc": number_array(doc.astype(np.int32)),
        "position": number_array(position.astype(np.int32)),
        "src_lines": src_lines,
        "tgt_lines": tgt_lines,
        "src": src_text,
        "tgt": tgt_text,
        "src_tokens": src_tokens,
        "tgt_tokens": tgt_tokens,
        "score": number_array(score),
    }
    return pa.Table.from_arrays(list(columns.values()), list(columns))


def _rows(
    matches: Matches,
    src_doc: np.ndarray,
    tgt_doc: np.ndarray,
    src_offsets: np.ndarray,
    tgt_offsets: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row of each source and target sentence, and each row's document.

    Beads follow the source. A free target sentence follows the bead of the one before it.
    """
    n, m = len(src_doc), len(tgt_doc)
    src_bead = np.where(matches.src == FREE, np.arange(n), matches.src)
    heads, free = np.flatnonzero(src_bead == np.arange(n)), np.flatnonzero(matches.tgt == FREE)
    latest = np.maximum.accumulate(np.where(matches.tgt == FREE, -1, np.arange(m)))[free]
    at_start = latest < tgt_offsets[tgt_doc[free]]
    after = np.where(at_start, src_offsets[tgt_doc[free]] - 1, matches.tgt[latest])
    doc = np.concatenate([src_doc[heads], tgt_doc[free]])
    order = np.lexsort((np.concatenate([heads, after]), doc))
    row = np.empty(n + m, np.int64)
    row[np.concatenate([heads, n + free])[order]] = np.arange(len(order))
    tgt_bead = np.where(matches.tgt == FREE, n + np.arange(m), matches.tgt)
    return row[src_bead], row[tgt_bead], doc[order]


def _columns(
    side: Tokenised, doc: np.ndarray, row: np.ndarray, rows: int
) -> tuple[pa.Array, pa.Array, pa.Array]:
    """Each row's line numbers, text and token count."""
    order = np.argsort(row, kind="stable")
    offsets = offsets_of(np.bincount(row, minlength=rows))
    numbers = (order - side.texts.offsets[doc[order]]).astype(np.int32)
    lines = pa.ListArray.from_arrays(number_array(offsets.astype(np.int32)), number_array(numbers))
    joined = _join(from_arrow(side.texts.sentences), order, offsets)
    if joined.offsets[-1] >= 2**31:
        raise ValueError("a batch holds at most 2 GiB of text in each language")
    buffers = pa.py_buffer(joined.offsets.astype(np.int32)), pa.py_buffer(joined.data)
    tokens = np.bincount(row, count_words(side.tokens), rows).astype(np.int32)
    return lines, pa.StringArray.from_buffers(rows, *buffers), number_array(tokens)


@kernel
def _join(sentences: Strings, order: np.ndarray, groups: np.ndarray) -> Strings:
    data = np.empty(sentences.offsets[-1] - sentences.offsets[0] + len(order), np.uint8)
    offsets, size = np.zeros(len(groups), np.int64), 0
    for row in range(len(groups) - 1):
        for k in range(groups[row], groups[row + 1]):
            if k > groups[row]:
                data[size] = _SPACE
                size += 1
            text = sentences.data[sentences.offsets[order[k]] : sentences.offsets[order[k] + 1]]
            room = data[size:]
            for at in range(len(text)):
                room[at] = text[at]
            size += len(text)
        offsets[row + 1] = size
    return Strings(data[:size], offsets)
