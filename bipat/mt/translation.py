"""A model's view of its user's text."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bipat.mt import text
from bipat.mt.compounds import respelt
from bipat.mt.model import FORMS, Model, read_json
from bipat.mt.options import unknown_words
from bipat.mt.words import split


class Translator:
    """`tokenized` text is only cut at blanks. A model trained on such text takes no other."""

    def __init__(self, model: Model, tokenized: bool = False) -> None:
        self.model, self.tokenized = model, tokenized or model.about.tokenized
        self.source_lang, self.target_lang = model.about.langs

    def prepare(self, lines: Sequence[str], lang: str, is_target: bool) -> list[str]:
        tokens = text.at_blanks(lines) if self.tokenized else text.tokenise(lines, lang, is_target)
        if self.model.about.tokenized:
            return list(map(text.protect, tokens))
        return [text.protect(map(str.lower, each)) for each in tokens]

    def sources(self, lines: Sequence[str]) -> list[str]:
        sentences = self.prepare(lines, self.source_lang, is_target=False)
        if self.tokenized or self.source_lang != "de":
            return sentences
        return respelt(sentences, lambda words: ~unknown_words(self.model, split(words)))

    def references(self, lines: Sequence[str]) -> list[str]:
        return self.prepare(lines, self.target_lang, is_target=True)

    def finish(self, translations: Sequence[str], lines: Sequence[str]) -> list[str]:
        """`lines` are the sources as the user gave them."""
        restored = map(text.restore, translations)
        if self.tokenized:
            return list(restored)
        sources = text.tokenise(lines, self.source_lang)
        return [
            text.detokenise(text.recase(said.split(), source, self.forms), self.target_lang)
            for said, source in zip(restored, sources, strict=True)
        ]

    def oov_rate(self, lines: Sequence[str]) -> float:
        """The percentage of source tokens that have no translation on their own."""
        sentences = self.prepare(lines, self.source_lang, is_target=False)
        unknown = unknown_words(self.model, split(sentences))
        return 100 * np.count_nonzero(unknown) / max(len(unknown), 1)

    @cached_property
    def forms(self) -> dict[str, str]:
        return read_json(self.model.folder / FORMS)
