"""N-best lists, and Moses's format for them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bipat.errors import BipatError
from bipat.mt.files import lines_of
from bipat.mt.model import Features


class NBest(NamedTuple):
    """Translations in the order of their sentences, and best first for each."""

    sentence: np.ndarray
    text: list[str]
    features: np.ndarray
    score: np.ndarray

    @classmethod
    def join(cls, lists: Sequence["NBest"]) -> "NBest":
        """The sentences of each list follow those of the one before."""
        shifts = np.cumsum([0, *(each.sentence[-1] + 1 for each in lists[:-1])])
        return cls(
            np.concatenate([each.sentence + by for each, by in zip(lists, shifts, strict=True)]),
            [text for each in lists for text in each.text],
            np.concatenate([each.features for each in lists]),
            np.concatenate([each.score for each in lists]),
        )

    def take(self, rows: np.ndarray) -> "NBest":
        texts = [self.text[row] for row in rows]
        return NBest(self.sentence[rows], texts, self.features[rows], self.score[rows])

    def best(self) -> "NBest":
        return self.take(np.flatnonzero(np.diff(self.sentence, prepend=-1)))

    def lines(self, features: Features, first: int = 0) -> Iterator[str]:
        pattern = " ".join(f"{name}=" + " {:.6g}" * size for name, size in features.sizes.items())
        for sentence, text, values, score in zip(*self, strict=True):
            yield f"{first + sentence} ||| {text} ||| {pattern.format(*values)} ||| {score:.6g}"


def read_nbest(path: Path) -> tuple[NBest, Features]:
    """Features are labelled `name=` or `name:`, or not at all, and alike on every line."""
    sentences, texts, rows = [], [], []
    layout: dict[str, int] | None = None
    for number, line in enumerate(lines_of(path), 1):
        if not line.strip():
            continue
        try:
            sentence, text, listed, *_ = line.split("|||")
            sizes, values = read_values(listed)
            if int(sentence) < 0 or not values or not np.isfinite(sum(values)):
                raise ValueError
        except ValueError:
            raise BipatError(
                f"line {number} of {path} is not `sentence ||| translation ||| features`"
            ) from None
        if sizes != (layout := layout or sizes):
            raise BipatError(f"line {number} of {path} has other features than the first")
        sentences.append(int(sentence))
        texts.append(text.strip())
        rows.append(values)
    if not layout:
        raise BipatError(f"{path} is empty")
    found = NBest(np.array(sentences), texts, np.array(rows, np.float32), np.zeros(len(rows)))
    return found.take(np.argsort(sentences, kind="stable")), Features(layout)


def read_values(listed: str) -> tuple[dict[str, int], list[float]]:
    sizes: dict[str, int] = {}
    values, name = [], "features"
    for field in listed.replace("=", "= ").split():
        if field[-1] in "=:":
            name = field[:-1]
        else:
            sizes[name] = sizes.get(name, 0) + 1
            values.append(float(field))
    return sizes, values
