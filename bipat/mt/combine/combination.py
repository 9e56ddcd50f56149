"""Combines the outputs of any systems, with weights that are tuned on a development set."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from bipat.mt import lm, parts
from bipat.mt.combine.networks import Lattice, features_for
from bipat.mt.combine.spelling import Speller
from bipat.mt.decode.hypotheses import Effort
from bipat.mt.decode.offers import Scorer
from bipat.mt.evaluation import SIGNIFICANT, p_value
from bipat.mt.features import Features
from bipat.mt.lm import LanguageModels
from bipat.mt.nbest import NBest
from bipat.mt.text import Tokeniser
from bipat.mt.train import kneser_ney
from bipat.mt.tune import bleu
from bipat.mt.tune.tuning import Progress, Tuning, mmert

Outputs = Sequence[Sequence[str]]  # each system's lines
OWN_ORDER = 3  # of a language model of the outputs themselves
BLOCK_LINES = 500
EFFORT = Effort(pop_limit=100, beam=1.5)
UNTUNED = {"WordPenalty": -0.3, "Posterior": 1, "Prior": 1, "LM": 0.2}
TIE_BREAK = 0.01  # towards the system that is named first


def hashed(listing: Path, order: int) -> LanguageModels:
    """In memory, so that the listing's folder may go."""
    lm.build([listing], [order], listing / "ngrams.npy")
    mapped = LanguageModels.open(listing / "ngrams.npy", [0])
    ngrams = mapped.ngrams.copy()
    ngrams.flags.writeable = False  # as when it is mapped, so that kernels compile once
    return LanguageModels(ngrams, ngrams["key"], mapped.roots)


def own_model(sentences: list[str]) -> LanguageModels:
    """It favours the n-grams that several systems have."""
    with tempfile.TemporaryDirectory() as scratch:
        text, listing, work = (Path(scratch, name) for name in ("text", "listing", "work"))
        parts.write(text, pa.table({"target": pa.array(sentences, pa.string())}))
        kneser_ney.estimate([[text]], OWN_ORDER, listing, work, parts.here)
        return hashed(listing, OWN_ORDER)


class Block:
    """Some lines of all systems, ready to be combined."""

    def __init__(
        self, tokeniser: Tokeniser, outputs: Outputs, models: LanguageModels | None
    ) -> None:
        self.speller = Speller(tokeniser, outputs)
        self.lattice = Lattice(self.speller.sentences)
        self.models = models or own_model([each for own in self.speller.sentences for each in own])

    def decode(self, features: Features, weights: np.ndarray, nbest: int) -> NBest:
        return self.lattice.decode(
            Scorer(features, self.models, weights), replace(EFFORT, nbest=nbest)
        )


class Combiner:
    """Without `models`, each block of lines gets a language model of the systems' own output."""

    def __init__(
        self, systems: int, tokeniser: Tokeniser, models: LanguageModels | None = None
    ) -> None:
        self.systems, self.tokeniser, self.models = systems, tokeniser, models
        self.features = features_for(systems, len(models.roots) if models else 1)

    def blocks(self, outputs: Outputs) -> Iterator[Block]:
        size = len(outputs[0])
        step = -(-size // -(-size // BLOCK_LINES))
        for start in range(0, size, step):
            yield Block(
                self.tokeniser, [lines[start : start + step] for lines in outputs], self.models
            )

    def untuned(self, first: int = 0) -> np.ndarray:
        return self.features.untuned(UNTUNED) + TIE_BREAK * self.copying(first)

    def copying(self, system: int) -> np.ndarray:
        """The weights that give one system's output."""
        weights = np.zeros(self.features.width)
        weights[[self.features.columns(kind)[system] for kind in ("Dissent", "Skeleton")]] = 1
        return weights

    def combine(self, outputs: Outputs, weights: np.ndarray) -> Iterator[str]:
        preferred = np.argsort(-weights[self.features.columns("Dissent")], kind="stable").tolist()
        for block in self.blocks(outputs):
            for number, combined in enumerate(block.decode(self.features, weights, 1).text):
                yield block.speller.spell(number, combined, preferred)

    def tune(
        self, outputs: Outputs, reference: Sequence[str], options: Tuning, progress: Progress
    ) -> np.ndarray:
        """A gain on the development set that may be chance gives the best system's own output."""
        blocks, meant = list(self.blocks(outputs)), [self.tokeniser(reference)]

        def lists(weights: np.ndarray, nbest: int) -> NBest:
            return NBest.join([block.decode(self.features, weights, nbest) for block in blocks])

        def counts(sentences: Sequence[str]) -> np.ndarray:
            return bleu.statistics(sentences, np.arange(len(sentences)), meant).astype(np.int64)

        alone = [counts(self.tokeniser(lines)) for lines in outputs]
        scores = [bleu.bleu(each.sum(axis=0)) for each in alone]
        best = int(np.argmax(scores))
        progress(f"The systems' own BLEU: {', '.join(f'{100 * score:.2f}' for score in scores)}")
        tuned = mmert(
            {"combination": meant},
            lambda asked: [lists(asked["combination"], options.nbest)],
            self.untuned(best),
            replace(options, regularisation=0, reach=3 * options.reach),
            progress=progress,
        )
        p = p_value(counts(lists(tuned.average, 1).text), alone[best], seed=options.seed)
        if tuned.bleu["combination"] > scores[best] and p < SIGNIFICANT:
            return tuned.average
        progress(f"Combining is no better than system {best + 1} (p = {p:.2f}), which is copied")
        return self.copying(best)
