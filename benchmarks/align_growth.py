"""CPU time, memory and sure pairs for one pair of long documents, with a given lexicon.

    BIPAT_TEST_DATA=... python -m benchmarks.align_growth [--sizes 2000 20000]

The text is synthetic, as in `align_speed`, so even unrelated parts hold near copies of each other.
Memory is the most that aligning reserves at once, whether it touches it or not.
"""

import argparse
import random
import time
import tracemalloc
from itertools import islice

import numpy as np

from benchmarks.align_accuracy import data_folder
from benchmarks.align_data import unsplit
from benchmarks.align_speed import claims
from bipat.align.aligner import align
from bipat.align.learning import learn

BLOCK = 20  # sentences


def orders(size: int, rng: random.Random) -> dict[str, list[int]]:
    """Which sentences the target has. The source has those below `size`."""
    blocks = [range(start, start + BLOCK) for start in range(0, size, BLOCK)]
    for _ in range(len(blocks) // 20):
        blocks.insert(rng.randrange(len(blocks)), blocks.pop(rng.randrange(len(blocks))))
    return {
        "in order": [*range(size)],
        "5% moved": [line for block in blocks for line in block],
        "half replaced": [
            *range(size // 4),
            *range(size, size + size // 2),
            *range(size * 3 // 4, size),
        ],
        "unrelated": [*range(size, 2 * size)],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[2000, 20000])
    sizes, rng = parser.parse_args().sizes, random.Random(1)
    src, tgt = map(list, zip(*islice(claims(data_folder(), rng), 2 * max(sizes)), strict=True))
    lexicon = learn(unsplit([src[-2000:]]), unsplit([tgt[-2000:]]), np.array([True]))
    align(unsplit([src[:1]]), unsplit([tgt[:1]]), lexicon, np.array([False]))  # loads the kernels
    for size in sizes:
        for name, order in orders(size, rng).items():
            texts = unsplit([src[:size]]), unsplit([[tgt[line] for line in order]])
            tracemalloc.start()
            start = time.process_time()
            beads = align(*texts, lexicon, np.array([False]))
            seconds, peak = time.process_time() - start, tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            sure = [row for row in beads.to_pylist() if row["score"] >= 0.5]
            right = sum(row["src_lines"] == [order[k] for k in row["tgt_lines"]] for row in sure)
            print(
                f"{size:7} {name:14} {seconds:5.2f} s {peak / 1e6:5.0f} MB"
                f" {right} right and {len(sure) - right} wrong of {sum(k < size for k in order)}"
            )


if __name__ == "__main__":
    main()
