import random
import re

import pyarrow as pa
import pytest

from bipat.text.sentences import segment, segment_documents, split_lines

WORDS = "Fig z. B U.S etc mm The the Der und Anspruch deposi tion deposition 30"
PIECES = [
    *"...!?。؟।,;:()[]\"'«»„“」¿-¬°_…12²½٣Aaßİǅ軸𠮷、，．（）を",
    *WORDS.split(),
    *" \t\n\r\x0b\x1c\x85\xa0\xad\u0301\u200b\u2028\u3000\ufeff",
    *" " * 20,
    "a line that is long enough to be prose that a page has cut",
]


def sentences(paragraphs, lang="en", whole=False):
    return segment_documents([paragraphs], lang, [whole]).sentences.to_pylist()


def letters(texts):
    return sorted(re.sub(r"[-¬\xad\s\d]", "", "".join(texts)))


@pytest.mark.parametrize("lang", ["en", "de", "fr", "ja", "xx"])
def test_random_text_loses_nothing_and_gives_clean_sentences(lang):
    rng = random.Random(lang)
    for _ in range(3000):
        paragraphs = ["".join(rng.choices(PIECES, k=rng.randrange(14))) for _ in range(3)]
        found = sentences(paragraphs, lang)
        assert letters(found) == letters(paragraphs), paragraphs
        for text in found:
            assert [text.strip()] == text.splitlines(), paragraphs
            assert "\t" not in text


def test_paragraphs_and_documents_are_marked():
    paragraphs = pa.array([["It turns. It stops.", None, "Summary"], None, ["A pump. A seal."]])
    texts = segment(paragraphs, "en", [False, False, True])
    assert texts.sentences.to_pylist() == ["It turns.", "It stops.", "Summary", "A pump. A seal."]
    assert texts.offsets.tolist() == [0, 3, 3, 4]
    assert texts.opens_paragraph.tolist() == [True, False, True, True]


def test_lines_keep_their_numbers_and_spelling():
    texts = split_lines(["a\u2028b\tc\n\n deposi- tion \n", "", "last"])
    assert texts.sentences.to_pylist() == ["a b c", "", "deposi- tion", "last"]
    assert texts.offsets.tolist() == [0, 3, 3, 4]
