"""From tokenised sentences to n-best lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby, pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from bipat.kernel import kernel, offsets_of
from bipat.mt import parts
from bipat.mt.model import ORIENTATIONS, Model
from bipat.mt.nbest import NBest
from bipat.mt.options import Choices, collect
from bipat.mt.paths import best_paths
from bipat.mt.search import HYPOTHESIS, Settings, orientation, search
from bipat.mt.words import split

LONGEST_SENTENCE = 1000  # words; a longer one is translated in pieces
BATCH_WORDS = 10_000  # that share one look-up in the tables
TASK_WORDS = 50_000


@dataclass(frozen=True)
class Effort:
    nbest: int = 1
    pop_limit: int = 400
    beam: float = 0.7  # for weights whose absolute values sum to 1


class Request(NamedTuple):
    model: Model
    weights: np.ndarray
    sentences: Sequence[str]


def decode_all(requests: Sequence[Request], effort: Effort, spread: parts.Spread) -> list[NBest]:
    """Requests are cut into batches, and the batches packed into tasks."""
    batches = [
        (number, request._replace(sentences=batch))
        for number, request in enumerate(requests)
        for batch in batched(request.sentences, BATCH_WORDS)
    ]
    ends = np.cumsum([sum(map(width, batch.sentences)) for _, batch in batches]) // TASK_WORDS
    cuts = [0, *np.flatnonzero(np.diff(ends)) + 1, len(batches)]
    tasks = [[batch for _, batch in batches[start:end]] for start, end in pairwise(cuts)]
    done = spread(partial(parts.here, partial(decode, effort=effort)), tasks)
    owned = zip((number for number, _ in batches), chain.from_iterable(done), strict=True)
    return [NBest.join([each for _, each in run]) for _, run in groupby(owned, lambda one: one[0])]


def width(sentence: str) -> int:
    return sentence.count(" ") + 1


def batched(sentences: Sequence[str], words: int) -> Iterator[Sequence[str]]:
    cuts = np.flatnonzero(np.diff(np.cumsum(list(map(width, sentences))) // words)) + 1
    return (sentences[start:end] for start, end in pairwise([0, *cuts, len(sentences)]))


def decode(request: Request, effort: Effort) -> NBest:
    """Every sentence gets at least one translation, and a very long one just one."""
    model, weights, sentences = request
    lists = []
    for too_long, run in groupby(sentences, lambda each: width(each) > LONGEST_SENTENCE):
        if not too_long:
            lists.append(decode_batch(model, weights, list(run), effort))
            continue
        for words in (sentence.split(" ") for sentence in run):
            starts = range(0, len(words), LONGEST_SENTENCE)
            pieces = [" ".join(words[start : start + LONGEST_SENTENCE]) for start in starts]
            found = decode_all([Request(model, weights, pieces)], effort, parts.here)[0].best()
            totals = (each.sum(axis=0, keepdims=True) for each in (found.features, found.score))
            lists.append(NBest(np.zeros(1, np.int64), [" ".join(found.text)], *totals))
    return NBest.join(lists)


def decode_batch(model: Model, weights: np.ndarray, sentences: list[str], effort: Effort) -> NBest:
    words, columns = split(sentences), model.features.columns
    choices = collect(model, weights, words)
    settings = Settings(
        weights[columns("LM")],
        weights[columns("Distortion")][0],
        model.about.distortion_limit,
        effort.pop_limit,
        effort.beam * np.abs(weights).sum(),
    )
    hypotheses = np.zeros(1 + words.lengths.max() * effort.pop_limit, HYPOTHESIS)
    states = np.zeros((len(hypotheses), len(model.about.orders)), np.int64)
    steps, lengths, scores = [], [], []
    for start, end in pairwise(words.offsets):
        spans = choices.spans[start:end]
        last = search(spans, choices.options, model.language_models, settings, hypotheses, states)
        path, length, score = best_paths(hypotheses, *last, choices.options, effort.nbest)
        steps.append(hypotheses.take(path))
        lengths.append(length)
        scores.append(score)
    texts, features = describe(model, choices, np.concatenate(steps), np.concatenate(lengths))
    sentence = np.repeat(np.arange(len(sentences)), list(map(len, scores)))
    return NBest(sentence, texts, features, np.concatenate(scores))


def describe(
    model: Model, choices: Choices, steps: np.ndarray, lengths: np.ndarray
) -> tuple[list[str], np.ndarray]:
    """The words and the features of paths. The search keeps only weighted sums."""
    columns, option = model.features.columns, steps["option"]
    offsets = offsets_of(lengths)
    phrases = pa.LargeListArray.from_arrays(offsets, choices.offer.target.take(option))
    texts = pc.binary_join(phrases, " ")
    features = np.zeros((len(lengths), model.features.width))
    turns, jumps = np.zeros((len(lengths), ORIENTATIONS)), np.zeros(len(lengths))
    _add_up(steps, offsets, choices.offer.features, choices.reordering, features, turns, jumps)
    if model.about.reordering:
        features[:, columns("LexicalReordering")] = turns
    features[:, columns("Distortion")] -= jumps[:, None]
    features[:, columns("LM")] = model.language_models.score(split(texts), True)
    return texts.to_pylist(), features.astype(np.float32)


@kernel
def _add_up(
    steps: np.ndarray,
    offsets: np.ndarray,
    fixed: np.ndarray,
    reordering: np.ndarray,
    features: np.ndarray,
    turns: np.ndarray,
    jumps: np.ndarray,
) -> None:
    for path in range(len(jumps)):
        start = end = 0
        for at in range(offsets[path], offsets[path + 1]):
            step = steps[at]
            for feature in range(fixed.shape[1]):
                features[path, feature] += fixed[step.option, feature]
            turn = orientation(start, end, step.start, step.end)
            turns[path, turn] += reordering[step.option, turn]
            if at > offsets[path]:
                turns[path, 3 + turn] += reordering[steps[at - 1].option, 3 + turn]
            jumps[path] += abs(step.start - end)
            start, end = step.start, step.end
