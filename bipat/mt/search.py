"""Phrase-based beam search with lazy cube pruning (Huang and Chiang, 2007).

There is a stack for each number of words covered. The hypotheses of a stack that cover the same
words and end at the same place are a group. A cube is a group, best first, times the options of
one phrase, best first. Its cells are ranked by an estimate, and only those that are taken are
shown to the language models.
"""

from heapq import heapify, heappop, heappush
from typing import Any, NamedTuple

import numpy as np

from bipat.kernel import kernel
from bipat.mt.lm import BEGIN, END, LanguageModels, advance
from bipat.mt.words import slot_of
from bipat.text.tokens import SEED, mix

MAX_PHRASE, MAX_DISTORTION = 20, 30  # so that `beyond` fits its bits
MONOTONE, SWAP, DISCONTINUOUS = range(3)

HYPOTHESIS = np.dtype(
    [
        ("score", "f8"),
        ("future", "f8"),  # the estimate for the words that are left
        ("beyond", "i8"),  # bit i says whether word `gap + i` is covered
        ("gap", "i4"),  # the first word that is not
        ("start", "i4"),  # of the last phrase
        ("end", "i4"),
        ("option", "i4"),
        ("previous", "i4"),
        ("next", "i4"),  # the next best of its group, or 0
        ("rival", "i4"),  # the next best that was recombined with it, or 0
        ("leads", "i4"),  # whether it is the best of its group
    ]
)


class Options(NamedTuple):
    score: np.ndarray  # weighted, as all of these
    estimate: np.ndarray
    reordering: np.ndarray
    ahead: np.ndarray  # a key of the reordering scores that the next phrase will be charged
    words: np.ndarray
    offsets: np.ndarray


class Settings(NamedTuple):
    lm_weights: np.ndarray
    distortion_weight: float
    distortion_limit: int
    pop_limit: int
    beam: float  # how far below the best of a stack a cell may be


@kernel
def orientation(before_start: int, before_end: int, start: int, end: int) -> int:
    if start == before_end:
        return MONOTONE
    return SWAP if end == before_start else DISCONTINUOUS


@kernel
def search(
    spans: np.ndarray,
    options: Options,
    models: LanguageModels,
    settings: Settings,
    hypotheses: np.ndarray,
    states: np.ndarray,
) -> tuple[int, int]:
    """Fill `hypotheses`, of which 0 is the empty one. Gives the range of the complete ones."""
    size, longest = spans.shape[:2]
    ngrams, keys, reordering = models.ngrams, models.keys, options.reordering
    inner, tails = _futures(spans, options.estimate, settings.distortion_limit)
    stacks = np.zeros(size + 2, np.int64)
    stacks[1] = count = 1
    empty = hypotheses[0]
    empty.score = empty.beyond = empty.gap = empty.start = empty.end = empty.next = 0
    empty.option, empty.leads = -1, 1
    for model, root in enumerate(models.roots):
        states[0, model] = advance(ngrams, keys, root, BEGIN)[1]
    seen, last_seen = (
        np.zeros(4 * settings.pop_limit, np.uint64),
        np.zeros(4 * settings.pop_limit, np.int64),
    )

    for covered in range(1, size + 1):
        cells: list[Any] = [(0.0, 0, 0, 0)][:0]  # cost, hypothesis, option, phrase
        floor = -np.inf
        for length in range(1, min(longest, covered) + 1):
            for leader in range(stacks[covered - length], stacks[covered - length + 1]):
                old = hypotheses[leader]
                if not old.leads:
                    continue
                furthest = max(old.gap, old.gap + settings.distortion_limit - length)
                for start in range(old.gap, min(furthest, size - length) + 1):
                    option, jump = spans[start, length - 1, 0], abs(start - old.end)
                    bits = ((1 << length) - 1) << (start - old.gap)
                    if option == spans[start, length - 1, 1] or old.beyond & bits:
                        continue
                    if jump > settings.distortion_limit:
                        continue
                    promise = (
                        old.score + options.estimate[option] - settings.distortion_weight * jump
                    )
                    promise += _reordering(reordering, old, option, start, start + length)
                    promise += _future(inner, tails, old.gap, old.beyond | bits)
                    if promise >= floor:
                        floor = max(floor, promise - settings.beam)
                        cells.append((-promise, leader, option, start * longest + length - 1))
        heapify(cells)

        while cells and count - stacks[covered] < settings.pop_limit:
            cost, previous, option, phrase = heappop(cells)
            if -cost < floor:
                break
            start, length = phrase // longest, phrase % longest + 1
            old, new, end = hypotheses[previous], hypotheses[count], start + length
            new.previous, new.option, new.start, new.end = previous, option, start, end
            new.next = new.rival = new.leads = 0
            new.gap, new.beyond = old.gap, old.beyond | ((1 << length) - 1) << (start - old.gap)
            while new.beyond & 1:
                new.gap, new.beyond = new.gap + 1, new.beyond >> 1
            new.future = _future(inner, tails, new.gap, new.beyond)
            jump = -settings.distortion_weight * abs(start - old.end)
            new.score = old.score + options.score[option] + jump
            new.score += _reordering(reordering, old, option, start, end)
            for model, weight in enumerate(settings.lm_weights):
                state = states[previous, model]
                for at in range(options.offsets[option], options.offsets[option + 1]):
                    probability, state = advance(ngrams, keys, state, options.words[at])
                    new.score += weight * probability
                if covered == size:
                    new.score += weight * advance(ngrams, keys, state, END)[0]
                states[count, model] = state
            count += 1

            # Each cell has one neighbour that offers it, so none is offered twice.
            across = (previous, option + 1, option + 1 < spans[start, length - 1, 1])
            down = (
                np.int64(old.next),
                option,
                old.next > 0 and option == spans[start, length - 1, 0],
            )
            for hypothesis, choice, exists in (across, down):
                if exists:
                    promise = hypotheses[hypothesis].score + options.estimate[choice] + jump
                    promise += _reordering(reordering, hypotheses[hypothesis], choice, start, end)
                    if promise + new.future >= floor:
                        heappush(cells, (-promise - new.future, hypothesis, choice, phrase))

        stacks[covered + 1] = count
        if covered < size:
            _recombine(hypotheses, states, options.ahead, stacks[covered], count, seen, last_seen)
    return int(stacks[size]), count


@kernel
def _reordering(scores: np.ndarray, old: np.record, option: int, start: int, end: int) -> float:
    turn = orientation(old.start, old.end, start, end)
    return scores[option, turn] + (scores[old.option, 3 + turn] if old.option >= 0 else 0.0)


@kernel
def _futures(spans: np.ndarray, estimate: np.ndarray, widest: int) -> tuple[np.ndarray, np.ndarray]:
    """The best estimate for each run of words by start and width, and for each run to the end."""
    size, longest = spans.shape[:2]
    inner, tails = np.zeros((size + 1, widest + 1)), np.zeros(size + 1)
    for start in range(size - 1, -1, -1):
        tails[start] = -np.inf
        for width in range(1, widest + 1):
            inner[start, width] = -np.inf
        for length in range(1, min(longest, size - start) + 1):
            if spans[start, length - 1, 0] < spans[start, length - 1, 1]:
                best = estimate[spans[start, length - 1, 0]]
                tails[start] = max(tails[start], best + tails[start + length])
                for width in range(length, widest + 1):
                    rest = inner[start + length, width - length]
                    inner[start, width] = max(inner[start, width], best + rest)
    return inner, tails


@kernel
def _future(inner: np.ndarray, tails: np.ndarray, at: int, beyond: int) -> float:
    total, width = 0.0, 0
    while beyond:
        if beyond & 1:
            total, width = total + inner[at - width, width], 0
        else:
            width += 1
        at, beyond = at + 1, beyond >> 1
    return total + tails[at]


@kernel
def _recombine(
    hypotheses: np.ndarray,
    states: np.ndarray,
    ahead: np.ndarray,
    first: int,
    end: int,
    seen: np.ndarray,
    last_seen: np.ndarray,
) -> None:
    """Chain a stack's groups, and behind each hypothesis those with the same future."""
    seen[:] = 0
    ranked = [(-hypotheses[each].score, each) for each in range(first, end)]
    heapify(ranked)
    while ranked:
        each = heappop(ranked)[1]
        new = hypotheses[each]
        group = mix(mix(mix(SEED, new.gap), new.beyond), new.end)
        state = mix(mix(group, new.start), ahead[new.option])
        for model in range(states.shape[1]):
            state = mix(state, states[each, model])
        slot = slot_of(seen, state)
        if seen[slot]:
            hypotheses[last_seen[slot]].rival, last_seen[slot] = each, each
            continue
        seen[slot], last_seen[slot] = state, each
        slot = slot_of(seen, group)
        if seen[slot]:
            hypotheses[last_seen[slot]].next = each
        else:
            new.leads = 1
        seen[slot], last_seen[slot] = group, each
