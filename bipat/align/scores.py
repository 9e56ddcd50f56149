"""A bead's score: P(the documents are translations) × P(the bead is right if they are).

Both are logistic in the findings. A summary can match its original sentence by sentence, so only
the whole document tells it from a translation. `benchmarks/align_calibration.py` fits the numbers.
"""

from functools import reduce

import numpy as np

from bipat.align.review import FINDINGS

# Log odds for each unit of a finding.
OF_BEAD = {
    "constant": 0.42,
    "posterior": 0.4,
    "length_mismatch": -0.23,
    "crossing": -0.65,
    "terms_found": 0.53,
    "numbers_found": 0.36,
    "words_missed": -0.53,
    "numbers_missed": -1.27,
    "numbers_repeated": -0.84,
    "disorder": -7.24,
}
# The same for its mean over the document. `support` lets a long one outweigh loose wording.
OF_DOCUMENT = {
    "constant": 9.87,
    "bead_odds": 0.21,
    "length_mismatch": -2.96,
    "free_neighbours": -3.67,
    "terms_found": 0.64,
    "words_missed": -3.84,
    "numbers_missed": -9.02,
    "support": 1.58,
}
_CHANCE = 0.55  # the mean probability of beads between different texts on one topic
Columns = dict[str, np.ndarray]


def probabilities(findings: np.ndarray, doc: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each bead: that it is right, and that its document is a translation."""
    columns = bead_columns(findings)
    odds = log_odds(columns, OF_BEAD)
    of_document = log_odds(document_columns(columns, odds, doc), OF_DOCUMENT)
    return logistic(odds), logistic(of_document)[doc]


def bead_columns(findings: np.ndarray) -> Columns:
    return dict(zip(FINDINGS, findings.T, strict=True), constant=np.ones(len(findings)))


def document_columns(columns: Columns, odds: np.ndarray, doc: np.ndarray) -> Columns:
    beads = np.maximum(np.bincount(doc), 1)
    named = columns | {"bead_odds": odds}
    means = {name: np.bincount(doc, values) / beads for name, values in named.items()}
    return means | {"support": np.bincount(doc, logistic(odds) - _CHANCE)}


def log_odds(columns: Columns, coefficients: dict[str, float]) -> np.ndarray:
    # Not a matrix product, whose rounding depends on a row's place in the batch.
    return reduce(np.add, (columns[name] * weight for name, weight in coefficients.items()))


def logistic(odds: np.ndarray) -> np.ndarray:
    return 0.5 + np.tanh(odds / 2) / 2
