"""Word alignment: eflomal in both directions, joined by grow-diag-final-and."""

from collections.abc import Sequence

import numpy as np
from thot import alignment as thot

STEM = 5  # letters; the forms of a word then share their evidence
SAMPLERS, SWEEPS = 1, (6, 6, 20)  # of Model 1, the HMM, and the HMM with fertility


def align(sources: Sequence[str], targets: Sequence[str], seed: int) -> list[str]:
    """The links of each pair of tokenised sentences, as `0-0 1-2`."""
    left, right = [
        [[word[:STEM] for word in line.split(" ")] for line in side] for side in (sources, targets)
    ]
    both = thot.SymmetrizedAlignmentModel(trained(left, right, seed), trained(right, left, seed))
    both.heuristic = thot.SymmetrizationHeuristic.GROW_DIAG_FINAL_AND
    grids = (both.get_training_alignment(pair)[1].to_numpy() for pair in range(len(sources)))
    return [" ".join(f"{i}-{j}" for i, j in np.argwhere(grid).tolist()) for grid in grids]


def trained(sources: list[list[str]], targets: list[list[str]], seed: int) -> thot.AlignmentModel:
    model = thot.EflomalAlignmentModel()
    model.seed, model.deterministic, model.emit_training_alignments = seed, True, True
    model.auto_iterations, model.num_samplers = False, SAMPLERS
    model.set_iterations(*SWEEPS)
    for pair in zip(sources, targets, strict=True):
        model.add_sentence_pair(*pair)
    model.start_training()
    for _ in range(model.scheduled_iterations):
        model.train()
    model.end_training()
    return model
