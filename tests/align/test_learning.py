import random

import numpy as np
import pytest

from bipat.align.learning import learn
from bipat.align.lexicon import Lexicon
from tests.align.bitexts import SRC_WORDS, TGT_WORDS, aligned, invented, texts


@pytest.mark.parametrize("parallel", [True, False])
def test_the_translations_of_common_words_are_learnt(parallel):
    src, tgt = invented(600, random.Random(1))
    rows = learn(texts([src]), texts([tgt]), np.array([parallel])).to_arrow().to_pylist()
    linked = sorted((row for row in rows if row["p_tgt"]), key=lambda row: row["p_tgt"])
    best = {row["src"]: row["tgt"] for row in linked}
    assert [best[word] for word in SRC_WORDS[:50]] == TGT_WORDS[:50]


def test_a_stored_lexicon_aligns_alike_in_any_row_order():
    src, tgt = invented(300, random.Random(2))
    lexicon = learn(texts([src]), texts([tgt]), np.array([True]))
    rows = lexicon.to_arrow()
    stored = Lexicon.from_arrow(rows.take(np.random.default_rng(0).permutation(len(rows))))
    assert aligned([src], [tgt[9:]], stored) == aligned([src], [tgt[9:]], lexicon)


@pytest.mark.parametrize(("src", "tgt"), [([], []), ([[]], [[]]), ([["Ein Satz."]], [[]])])
def test_no_text_teaches_nothing(src, tgt):
    assert len(learn(texts(src), texts(tgt), np.zeros(len(src), bool)).to_arrow()) == 0


def test_han_numerals_are_stored_as_digits():
    src, tgt = ["第三轴转动。", "第三阀打开。"] * 3, ["Shaft 3 turns.", "Valve 3 opens."] * 3
    words = learn(texts([src]), texts([tgt]), np.ones(1, bool)).to_arrow()["src"].to_pylist()
    assert "3" in words
    assert "三" not in words
