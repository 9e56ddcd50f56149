"""Reads the figures of the `stats` table."""

from collections import Counter
from typing import NamedTuple

from bipat.corpus.corpus import Corpus


class Figure(NamedTuple):
    metric: str
    lang_pair: str
    section: str
    key: str
    value: float


class Stats(NamedTuple):
    figures: list[Figure]

    @classmethod
    def read(cls, corpus: Corpus, version: int | None = None) -> "Stats":
        files = corpus.files("stats", version)
        return cls([Figure(**row) for file in files for row in corpus.read_file(file).to_pylist()])

    def where(self, metric: str, **fields: str) -> list[Figure]:
        return [
            figure
            for figure in self.figures
            if figure.metric == metric and all(getattr(figure, k) == v for k, v in fields.items())
        ]

    def total(self, metric: str, **fields: str) -> int:
        return round(sum(figure.value for figure in self.where(metric, **fields)))

    def by(self, field: str, metric: str, **fields: str) -> Counter[str]:
        """The totals of a count for each `key`, `section` or `lang_pair`."""
        totals = Counter[str]()
        for figure in self.where(metric, **fields):
            totals[getattr(figure, field)] += round(figure.value)
        return totals
