"""Small texts for the aligner's tests."""

import random

import numpy as np

from bipat.align.aligner import align
from bipat.align.lexicon import Lexicon
from bipat.text.sentences import segment_documents


def texts(documents):
    """Each document is a list of sentences."""
    return segment_documents(documents, "xx", [True] * len(documents))


def aligned(src, tgt, lexicon=None, parallel=False):
    """The rows of some documents."""
    flags = np.full(len(src), parallel)
    return align(texts(src), texts(tgt), lexicon or Lexicon.empty(), flags).to_pylist()


def pairs_of(rows):
    lines = ((tuple(row["src_lines"]), tuple(row["tgt_lines"])) for row in rows)
    return set(filter(all, lines))


def vocabulary(letters):
    rng = random.Random(letters)
    return ["".join(rng.sample(letters, 6)) for _ in range(400)]


SRC_WORDS, TGT_WORDS = vocabulary("abdefgijl"), vocabulary("mnoqrstuv")
ZIPF = [1 / rank for rank in range(1, 401)]


def invented(count, rng, signs=2):
    """Sentences and their translations, in two languages that share nothing but reference signs."""
    src, tgt = [], []
    for _ in range(count):
        ranks = rng.choices(range(400), ZIPF, k=rng.randint(6, 25))
        tail = "".join(f" ({rng.randrange(1000)})" for _ in range(signs))
        for side, words in [(src, SRC_WORDS), (tgt, TGT_WORDS)]:
            side.append(f"{' '.join(words[rank] for rank in ranks).capitalize()}{tail}.")
    return src, tgt
