"""TER alignment (Snover et al., 2006): greedy shifts of blocks, then the fewest edits.

A sentence is a string here, with one character for each word.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

LONGEST_BLOCK, FURTHEST_SHIFT = 10, 50  # as in tercom
LONGEST_SHIFTED = 400  # words; in a longer sentence nothing is shifted


class Alignment(NamedTuple):
    edits: int  # with the shifts
    opposite: list[str]  # each word of the skeleton, or ""
    before: list[str]  # the words inserted before each, and after the last


def align(said: str, skeleton: str) -> Alignment:
    shifts = 0
    while max(len(said), len(skeleton)) <= LONGEST_SHIFTED:
        choices = (said, *shifted(said, skeleton))
        best = min(choices, key=lambda each: Levenshtein.distance(each, skeleton))
        if best == said:
            break
        said, shifts = best, shifts + 1
    opposite, before = [""] * len(skeleton), [""] * (len(skeleton) + 1)
    for tag, start, end, first, last in Levenshtein.opcodes(said, skeleton).as_list():
        if tag == "delete":
            before[first] += said[start:end]
        elif tag != "insert":
            opposite[first:last] = said[start:end]
    return Alignment(shifts + Levenshtein.distance(said, skeleton), opposite, before)


def shifted(said: str, skeleton: str) -> list[str]:
    """Each block, longest first, moved to where the skeleton has it, if both have an error."""
    right, matched = [False] * len(said), [False] * len(skeleton)
    place = [len(said)] * (len(skeleton) + 1)  # in `said`, of each word of the skeleton
    for tag, start, end, first, last in Levenshtein.opcodes(said, skeleton).as_list():
        place[first:last] = (
            [start] * (last - first) if tag == "insert" else range(start, end)[: last - first]
        )
        if tag == "equal":
            right[start:end] = matched[first:last] = [True] * (end - start)
    moves = [
        (-length, start, to)
        for start, first, length in common_blocks(said, skeleton)
        if not all(right[start : start + length]) and not all(matched[first : first + length])
        for to in {place[first], place[first + length]}
        if not start <= to <= start + length
    ]
    return [moved(said, start, start - negated, to) for negated, start, to in sorted(set(moves))]


def common_blocks(said: str, skeleton: str) -> Iterator[tuple[int, int, int]]:
    places = defaultdict(list)
    for first, word in enumerate(skeleton):
        places[word].append(first)
    for start, word in enumerate(said):
        for first in places[word]:
            if abs(start - first) > FURTHEST_SHIFT:
                continue
            for length in range(1, min(LONGEST_BLOCK, len(said) - start) + 1):
                if not skeleton.startswith(said[start : start + length], first):
                    break
                yield start, first, length


def moved(said: str, start: int, end: int, to: int) -> str:
    if to < start:
        return said[:to] + said[start:end] + said[to:start] + said[end:]
    return said[:start] + said[end:to] + said[start:end] + said[to:]
