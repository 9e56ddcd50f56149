"""The translation options of some sentences: what the tables offer for each of their phrases."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from bipat.mt import parts
from bipat.mt.model import ORIENTATIONS, Model
from bipat.mt.parts import column
from bipat.mt.search import Options
from bipat.mt.words import Words, pair_keys, span_keys, spans, split

LOWEST_LOG = -100  # Moses's floor for a score, and its penalty for an unknown word


class Offer(NamedTuple):
    """Rows of options, before they are put in order."""

    phrase: np.ndarray
    target: pa.Array
    features: np.ndarray  # those that need no context
    score: np.ndarray
    estimate: np.ndarray  # with the language models' guess

    def take(self, rows: np.ndarray) -> "Offer":
        return Offer(*(each.take(rows) if each is self.target else each[rows] for each in self))

    def best_first(self, limit: int = 0) -> "Offer":
        order = np.lexsort((-self.estimate, self.phrase))
        phrase = self.phrase[order]
        rank = np.arange(len(order)) - phrase.searchsorted(phrase)
        return self.take(order[rank < limit] if limit else order)


class Choices(NamedTuple):
    spans: np.ndarray  # [word, length - 1] is the range of options of the phrase that starts there
    options: Options
    offer: Offer
    reordering: np.ndarray  # unweighted


def logarithm(probabilities: np.ndarray) -> np.ndarray:
    return np.log(np.fmax(probabilities.astype(np.float64), np.exp(LOWEST_LOG)))


def collect(model: Model, weights: np.ndarray, words: Words) -> Choices:
    """Each table is a way of its own to translate a phrase, and leaves the others' features 0."""
    about, columns = model.about, model.features.columns
    by_length = [spans(words, length + 1) for length in range(about.longest)]
    starts = np.concatenate(by_length)
    lengths = np.repeat(np.arange(about.longest), list(map(len, by_length)))
    keys = span_keys(words.keys, starts, starts + lengths + 1)
    phrase_of_span, first = parts.groups(keys)
    keys = keys[first]

    def offer(phrase: np.ndarray, target: pa.Array, features: np.ndarray, extra: float) -> Offer:
        said = split(target)
        features[:, columns("WordPenalty")] = -said.lengths[:, None]
        features[:, columns("PhrasePenalty")] = 1
        score = features @ weights + extra
        guess = model.language_models.score(said, False) @ weights[columns("LM")]
        return Offer(phrase, target, features, score, score + guess)

    offers = []
    for number, name in enumerate(about.tables):
        rows, phrase = model.tables[name].find(keys, ["target", "scores"])
        features = np.zeros((len(rows), len(weights)), np.float32)
        features[:, columns(f"TranslationModel{number}")] = logarithm(column(rows, "scores"))
        found = offer(phrase, rows["target"].combine_chunks(), features, 0)
        offers.append(found.best_first(about.table_limit))

    unknown = lengths[first] == 0
    unknown[np.concatenate([each.phrase for each in offers])] = False
    at = starts[first[unknown]]
    features = np.zeros((len(at), len(weights)), np.float32)
    offers.append(offer(np.flatnonzero(unknown), words.text(at, at + 1), features, LOWEST_LOG))

    joined = (
        pa.concat_arrays(each) if isinstance(each[0], pa.Array) else np.concatenate(each)
        for each in zip(*offers, strict=True)
    )
    chosen = Offer(*joined).best_first()
    said = split(chosen.target)
    reordering, weighted = np.zeros((2, len(chosen.phrase), ORIENTATIONS))
    if about.reordering:
        rows, phrase = model.tables[about.reordering].find(keys, ["target", "reordering"])
        listed = pair_keys(keys[phrase], split(rows["target"]).phrase_keys())
        row = parts.positions(pair_keys(keys[chosen.phrase], said.phrase_keys()), listed)
        reordering[row >= 0] = logarithm(column(rows, "reordering")[row[row >= 0]])
        weighted = reordering * weights[columns("LexicalReordering")]

    bounds = chosen.phrase.searchsorted(np.arange(len(keys) + 1))
    table = np.zeros((len(words.keys), about.longest, 2), np.int64)
    table[starts, lengths] = np.stack([bounds[phrase_of_span], bounds[phrase_of_span + 1]], axis=1)
    ahead = np.ascontiguousarray(weighted[:, 3:]).view(np.uint64)
    options = Options(
        chosen.score,
        chosen.estimate,
        weighted,
        span_keys(ahead.ravel(), np.arange(0, ahead.size, 3), np.arange(3, ahead.size + 1, 3)),
        said.keys,
        said.offsets,
    )
    return Choices(table, options, chosen, reordering)


def unknown_words(model: Model, words: Words) -> np.ndarray:
    """Whether each word has no translation on its own."""
    alone = np.arange(len(words.keys))
    keys = span_keys(words.keys, alone, alone + 1)
    known = [model.tables[name].holds(keys) for name in model.about.tables]
    return ~np.any(known, axis=0)
