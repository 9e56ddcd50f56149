"""Minimum error rate training (Och, 2003): the weights whose best translations have the best BLEU."""

from typing import NamedTuple

import numpy as np

from bipat.kernel import kernel
from bipat.mt.bleu import bleu

RESTARTS = 20
NARROWEST = 1e-7  # an interval that rounding could miss is no optimum
MARGIN = 0.05  # how far to step into an interval without an end


class Candidates(NamedTuple):
    """Sentence i has the rows `offsets[i]:offsets[i + 1]`."""

    offsets: np.ndarray
    features: np.ndarray
    statistics: np.ndarray

    def bleu(self, weights: np.ndarray) -> float:
        return bleu(_chosen(self.offsets, self.features @ weights, self.statistics))


def normalised(weights: np.ndarray) -> np.ndarray:
    return weights / (np.abs(weights).sum() or 1)


def optimise(
    candidates: Candidates, start: np.ndarray, random: np.random.Generator, restarts: int = RESTARTS
) -> np.ndarray:
    """The best of the climbs from `start` and from random points."""
    offsets, features, _ = candidates
    sentence = np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
    # Along an axis, a candidate's slope is its feature: sorted once, for all searches.
    orders = np.array([np.lexsort((each, sentence)) for each in features.T], np.int32)
    slopes = np.ascontiguousarray(np.take_along_axis(features.T, orders, axis=1))
    varies = (slopes[:, offsets[:-1]] != slopes[:, offsets[1:] - 1]).any(axis=1)

    def climb(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores, best, axis, idle = features @ weights, candidates.bleu(weights), 0, 0
        while idle < len(weights):
            step, reached = line_search(offsets, scores, orders[axis], slopes[axis], candidates.statistics)
            idle += 1
            if reached > best:
                weights[axis] += step
                scores += step * features[:, axis].astype(np.float64)
                scale = np.abs(weights).sum()
                weights, scores, best, idle = weights / scale, scores / scale, reached, 1
            axis = (axis + 1) % len(weights)
        return best, weights

    start = normalised(start)
    points = random.uniform(0, 2 / len(start), (restarts, len(start))) * np.where(start < 0, -1, 1)
    starts = [start, *np.where(varies, points, start)]
    return max((climb(normalised(point)) for point in starts), key=lambda end: end[0])[1]


@kernel
def _chosen(offsets: np.ndarray, scores: np.ndarray, statistics: np.ndarray) -> np.ndarray:
    totals = np.zeros(statistics.shape[1], np.int64)
    for sentence in range(len(offsets) - 1):
        best = offsets[sentence]
        for row in range(best, offsets[sentence + 1]):
            if scores[row] > scores[best]:
                best = row
        for each in range(len(totals)):
            totals[each] += statistics[best, each]
    return totals


@kernel
def line_search(
    offsets: np.ndarray,
    scores: np.ndarray,
    order: np.ndarray,
    slopes: np.ndarray,
    statistics: np.ndarray,
) -> tuple[float, float]:
    """The step with the highest BLEU, and that BLEU. Row `order[i]` has the slope `slopes[i]`.

    A candidate's score is a line over the step. The upper envelope of a sentence's lines says
    where its best translation changes, and BLEU changes nowhere else.
    """
    totals = np.zeros(statistics.shape[1], np.int64)
    hull, since = np.empty(len(order), np.int64), np.empty(len(order))
    changes, before, after = np.empty(len(order)), np.empty_like(order), np.empty_like(order)
    count = 0
    for sentence in range(len(offsets) - 1):
        size = 0
        for line in range(offsets[sentence], offsets[sentence + 1]):
            crossing = -np.inf
            while size:
                top = hull[size - 1]
                lead = scores[order[top]] - scores[order[line]]
                rise = np.float64(slopes[line]) - slopes[top]
                crossing = lead / rise if rise else np.inf if lead >= 0 else -np.inf
                if crossing > since[size - 1]:
                    break
                size -= 1
            if crossing < np.inf:
                hull[size], since[size] = line, crossing
                size += 1
        for each in range(len(totals)):
            totals[each] += statistics[order[hull[0]], each]
        for at in range(1, size):
            changes[count], before[count] = since[at], order[hull[at - 1]]
            after[count] = order[hull[at]]
            count += 1
    if not count:
        return 0.0, 0.0

    ranked = np.argsort(changes[:count])
    step, best = changes[ranked[0]] - MARGIN, bleu(totals)
    for at, change in enumerate(ranked):
        for each in range(len(totals)):
            totals[each] += statistics[after[change], each] - statistics[before[change], each]
        left = changes[change]
        right = changes[ranked[at + 1]] if at + 1 < count else left + 2 * MARGIN
        if right - left > NARROWEST and (reached := bleu(totals)) > best:
            step, best = (left + right) / 2, reached
    return step, best
