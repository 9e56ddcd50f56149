import random

import numpy as np
import pytest

from bipat.align.learning import learn
from tests.align.bitexts import aligned, invented, pairs_of, texts


@pytest.fixture(scope="module")
def lexicon():
    src, tgt = invented(1500, random.Random(0))
    return learn(texts([src]), texts([tgt]), np.array([True]))


def assert_each_sentence_once(rows, src, tgt):
    for side, sentences in [("src", src), ("tgt", tgt)]:
        lines = [row[f"{side}_lines"] for row in rows]
        assert sorted(line for bead in lines for line in bead) == list(range(len(sentences)))
        joined = [" ".join(sentences[line] for line in bead) for bead in lines]
        assert [row[side] for row in rows] == joined
    assert [row["position"] for row in rows] == list(range(len(rows)))
    assert all(0 <= row["score"] <= 1 for row in rows)
    assert all(row["score"] == 0 for row in rows if not (row["src_lines"] and row["tgt_lines"]))


@pytest.mark.parametrize(("n", "m"), [(20, 0), (0, 20), (0, 0), (12, 1), (1, 500), (500, 1)])
def test_lopsided_sections(n, m, lexicon):
    src, tgt = invented(max(n, m), random.Random(1))
    rows = aligned([src[:n]], [tgt[:m]], lexicon)
    assert_each_sentence_once(rows, src[:n], tgt[:m])
    assert pairs_of(rows) == ({((0,), (0,))} if n and m else set())


def test_a_sentence_that_repeats_part_of_another_is_used_once():
    src, tgt = ["Eine Pumpe.", "Eine Pumpe mit Rotor."], ["A pump.", "With a rotor."]
    assert_each_sentence_once(aligned([src], [tgt]), src, tgt)


def test_full_width_numerals_align():
    rows = aligned([["前記軸（１２）は回転する。"]], [["The shaft (12) rotates."]])
    assert pairs_of(rows) == {((0,), (0,))}
    assert rows[0]["score"] > 0.5


def test_a_huge_paragraph_leaves_its_neighbours_aligned(lexicon):
    src, tgt = invented(2, random.Random(2))
    rows = aligned([[src[0], "ACGT" * 100_000, src[1]]], [tgt], lexicon)
    assert pairs_of(rows) == {((0,), (0,)), ((2,), (1,))}


def test_merged_and_untranslated_sentences(lexicon):
    src, tgt = invented(8, random.Random(3))
    rows = aligned([src], [[tgt[0], f"{tgt[1]} {tgt[2]}", *tgt[4:]]], lexicon)
    ones = {((line,), (line - 2,)) for line in range(4, 8)}
    assert pairs_of(rows) == {((0,), (0,)), ((1, 2), (1,))} | ones


def test_a_near_copy_is_not_absorbed(lexicon):
    src, tgt = invented(6, random.Random(4))
    twin = f"{src[2].partition(' (')[0]} (7001) (7002)."
    rows = aligned([[*src[:3], twin, *src[3:]]], [tgt], lexicon)
    assert pairs_of(rows) == {((line + (line > 2),), (line,)) for line in range(6)}


@pytest.mark.parametrize(
    "blocks",
    [
        [(0, 100), (700, 1000)],
        [(0, 50), (900, 920), (50, 900), (920, 1000)],
        [(500, 1000), (0, 500)],
        [(0, 300), (600, 603), (300, 600), (603, 1000)],
        [(start, start + 200) for start in range(800, -1, -200)],
    ],
)
def test_cut_and_moved_blocks(blocks, lexicon):
    src, tgt = invented(1000, random.Random(5), signs=0)
    order = [line for block in blocks for line in range(*block)]
    rows = aligned([src], [[tgt[line] for line in order]], lexicon)
    assert pairs_of(rows) == {((line,), (place,)) for place, line in enumerate(order)}


def test_unrelated_texts_give_no_sure_pair(lexicon):
    src, tgt = invented(200, random.Random(6))
    assert max(row["score"] for row in aligned([src[:100]], [tgt[100:]], lexicon)) < 0.5


def test_a_title_is_a_bead_however_poor(lexicon):
    src, tgt = invented(2, random.Random(7))
    (row,) = aligned([src[:1]], [tgt[1:]], lexicon, parallel=True)
    assert row["src_lines"] == row["tgt_lines"] == [0]
    assert row["score"] < 0.5


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("parallel", [False, True])
def test_random_documents_align_alike_alone_and_in_a_batch(seed, parallel, lexicon):
    rng = random.Random(seed)

    def damaged(sentences):
        odd = ["", "...", "7", "and so on", "軸"]
        kept = [rng.choice(odd) if rng.random() < 0.2 else text for text in sentences]
        return [text for text in kept if rng.random() < 0.9]

    whole = [invented(rng.choice([0, 1, 2, 5, 60]), rng) for _ in range(20)]
    src, tgt = ([damaged(document[side]) for document in whole] for side in (0, 1))
    batch = aligned(src, tgt, lexicon, parallel)
    for doc in range(len(whole)):
        rows = [row | {"doc": 0} for row in batch if row["doc"] == doc]
        assert_each_sentence_once(rows, src[doc], tgt[doc])
        assert rows == aligned([src[doc]], [tgt[doc]], lexicon, parallel)


def test_unrelated_sentences_of_equal_length_score_low(lexicon):
    src, tgt = invented(400, random.Random(8), signs=0)
    alike = [next(text for text in tgt[3:] if len(text) == len(own)) for own in tgt[:3]]
    assert min(row["score"] for row in aligned([src[:3]], [tgt[:3]], lexicon)) > 0.9
    assert max(row["score"] for row in aligned([src[:3]], [alike], lexicon)) < 0.5


def test_merged_chinese_sentences_have_no_space_between():
    src = ["轴(12)转动。", "阀(34)打开。", "见图5", "6号泵(78)停止。"]
    tgt = ["The shaft (12) turns and the valve (34) opens.", "In FIG. 5, pump 6 (78) stops."]
    assert [row["src"] for row in aligned([src], [tgt])] == [
        "轴(12)转动。阀(34)打开。",
        "见图5 6号泵(78)停止。",
    ]


def test_a_chinese_document_does_not_change_its_neighbours():
    src, tgt = invented(30, random.Random(1))
    chinese, english = ["轴(12)转动。"] * 40, ["The long shaft (12) then turns round."] * 40
    both = aligned([src, chinese], [tgt, english])
    assert [row for row in both if row["doc"] == 0] == aligned([src], [tgt])
    assert [row | {"doc": 0} for row in both if row["doc"] == 1] == aligned([chinese], [english])
