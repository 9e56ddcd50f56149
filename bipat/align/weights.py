"""The search's constants. `benchmarks/align_tuning.py` fits them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Costs and bonuses are natural logarithms of odds."""

    # Words
    words: float = 0.3  # tokens are not independent, and both directions count them
    miss: float = 1.3  # how much more a term counts when it is not found
    number_reliability: float = 0.9  # the chance that a new number is found in a translation
    twin_reliability: float = 0.8  # a new word that the other document has too
    word_reliability: float = 0.02  # any other new word
    prior_count: float = 3.0  # how many occurrences those three are worth
    background: float = 300.0  # tokens of the whole corpus in a neighbourhood's word frequencies
    # Lengths
    length_floor: float = 0.035  # deviation of the relative difference, for long sentences
    length_noise: float = 1.5  # and what it gains for short ones, over the root of the length
    # Shapes
    match: float = 1.5
    merge: float = 2.0  # each further sentence of a bead
    cross: float = 0.0  # a bead with several sentences on both sides
    skip: float = 3.0  # an untranslated sentence
    gap: float = 6.0  # opening, and again closing, a run of untranslated sentences
    edge: float = 2.0  # the same at the start or end of a document
    # Boundaries
    open_end: float = 0.5  # merging after a sentence without a full stop
    run_on: float = 2.0  # the more so if the next begins with a small letter
    false_stop: float = 8.0  # merging when a small letter follows a full stop
    bare: float = 7.0  # merging after a sentence of marks alone
    same_end: float = 1.5  # both sides end in the same mark
    paragraph: float = 1.0  # merging across paragraphs, or ending one on one side only
    numbering: float = 6.0  # equal positions in texts that are numbered alike


WEIGHTS = Weights()


def for_ideographs(weights: Weights) -> Weights:
    """Between these scripts and others, lengths say less, so words must say more."""
    return weights._replace(length_floor=0.12, words=0.65, miss=0.95, merge=1.5, cross=1.0)
