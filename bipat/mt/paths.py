"""The best paths through a finished search whose translations differ."""

from heapq import heapify, heappop, heappush
from typing import Any

import numpy as np

from bipat.kernel import kernel
from bipat.mt.search import Options
from bipat.text.tokens import SEED, mix

TRIES = 200  # for each translation asked for, since many paths spell the same words


@kernel
def best_paths(
    hypotheses: np.ndarray, first: int, end: int, options: Options, wanted: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The hypotheses of all paths end to end, and the length and score of each path.

    A path runs back along the best hypotheses, and each rival on the way is queued as a detour.
    One that reaches a hypothesis with words already said from there can only repeat a better path.
    """
    detours: list[Any] = [(-hypotheses[each].score, each, -1, SEED) for each in range(first, end)]
    heapify(detours)
    steps = [(0, 0)][:0]  # a hypothesis, and the step after it
    visited = {SEED}
    found, lengths, scores = [0][:0], [0][:0], [0.0][:0]
    for _ in range(TRIES * wanted):
        if not detours or len(scores) == wanted:
            break
        cost, each, after, said = heappop(detours)
        while each:
            taken = hypotheses[each]
            if taken.rival and wanted > 1:
                loss = taken.score - hypotheses[taken.rival].score
                heappush(detours, (cost + loss, np.int64(taken.rival), after, said))
            steps.append((each, after))
            for at in range(options.offsets[taken.option + 1], options.offsets[taken.option], -1):
                said = mix(said, options.words[at - 1])
            each, after = taken.previous, len(steps) - 1
            if mix(said, each + 1) in visited:
                break
            visited.add(mix(said, each + 1))
        else:
            before = len(found)
            while after >= 0:
                each, after = steps[after]
                found.append(each)
            lengths.append(len(found) - before)
            scores.append(-cost)
    return np.array(found), np.array(lengths), np.array(scores)
