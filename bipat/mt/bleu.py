"""BLEU on tokens as additive counts: matches and totals of each order, and the reference length."""

from collections.abc import Sequence

import numpy as np

from bipat.kernel import kernel
from bipat.mt.words import slot_of, split
from bipat.text.tokens import SEED, mix

ORDER = 4
STATISTICS = 2 * ORDER + 1
NO_MATCH = 1e-3  # in place of 0, so that the other orders still tell translations apart


def statistics(
    translations: Sequence[str], sentence: np.ndarray, references: Sequence[Sequence[str]]
) -> np.ndarray:
    """`references` has one text or more; the length that counts is the closest one."""
    said = split(translations)
    meant = split([line for lines in zip(*references, strict=True) for line in lines])
    counts = np.zeros((len(sentence), STATISTICS), np.int32)
    _match(said.keys, said.offsets, sentence, meant.keys, meant.offsets, len(references), counts)
    counts[:, ORDER:-1] = np.maximum(said.lengths[:, None] - np.arange(ORDER), 0)
    lengths = np.sort(meant.lengths.reshape(-1, len(references)))[sentence]
    closest = np.abs(lengths - said.lengths[:, None]).argmin(axis=1)
    counts[:, -1] = lengths[np.arange(len(sentence)), closest]
    return counts


@kernel
def bleu(counts: np.ndarray) -> float:
    """From 0 to 1."""
    product = 1.0
    for order in range(ORDER):
        product *= max(counts[order], NO_MATCH) / max(counts[ORDER + order], 1)
    brevity = min(0.0, 1 - counts[-1] / max(counts[ORDER], 1))
    return product ** (1 / ORDER) * np.exp(brevity)


@kernel
def _match(
    said: np.ndarray,
    said_offsets: np.ndarray,
    sentence: np.ndarray,
    meant: np.ndarray,
    meant_offsets: np.ndarray,
    references: int,
    out: np.ndarray,
) -> None:
    for row in range(len(sentence)):
        if row == 0 or sentence[row] != sentence[row - 1]:
            first = sentence[row] * references
            room = 2 * ORDER * (meant_offsets[first + references] - meant_offsets[first]) + 1
            ngrams = np.zeros(room, np.uint64)
            allowed, used = np.zeros(room, np.int32), np.zeros(room, np.int32)
            for reference in range(first, first + references):
                used[:] = 0
                for start in range(meant_offsets[reference], meant_offsets[reference + 1]):
                    key = SEED
                    for at in range(start, min(start + ORDER, meant_offsets[reference + 1])):
                        key = mix(key, meant[at])
                        slot = slot_of(ngrams, key)
                        ngrams[slot] = key
                        used[slot] += 1
                        allowed[slot] = max(allowed[slot], used[slot])
        used[:] = 0
        for start in range(said_offsets[row], said_offsets[row + 1]):
            key = SEED
            for at in range(start, min(start + ORDER, said_offsets[row + 1])):
                key = mix(key, said[at])
                slot = slot_of(ngrams, key)
                used[slot] += 1
                out[row, at - start] += used[slot] <= allowed[slot]
