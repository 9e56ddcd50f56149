import random
import re

import pyarrow as pa
import pytest

from bipat.kernel import from_arrow
from bipat.text.tokens import NUMBER, PUNCTUATION, WORD, count_words, tokenise


def spelt(text):
    strings = pa.array([text])
    tokens, data = tokenise(strings), bytes(from_arrow(strings).data)
    return [data[start:end].decode() for start, end in zip(tokens.starts, tokens.ends, strict=True)]


def numbers(text):
    tokens = tokenise(pa.array([text]))
    return tokens.hashes[tokens.kinds == NUMBER].tolist()


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Die Welle (12,14a) dreht.", "Die Welle ( 12 , 14 a ) dreht ."),
        ("0,5 mg (0,25) 1,2,4-triazole", "0,5 mg ( 0,25 ) 1 , 2 , 4 - triazole"),
        ("H₂O at 10⁴ Pa", "H ₂ O at 10 ⁴ Pa"),
        ("前記軸（１２）は𠮷。", "前 記 軸 （ １２ ） は 𠮷 。"),
        ("l'arbre\xa0tourne", "l ' arbre tourne"),
    ],
)
def test_tokens(text, tokens):
    assert spelt(text) == tokens.split()


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ("前記軸（１２）は回転する。", "The shaft (12) rotates.", True),
        ("0,5 mg", "0.5 mg", True),
        ("1.000 U/min", "1,000 rpm", True),
        ("1 000 tr/min", "1000 rpm", True),
        ("(12,14)", "(12, 14)", True),
        ("10 mg", "1000 mg", False),
        ("0,5 mg", "5 mg", False),
        ("10⁴", "104", False),
    ],
)
def test_numbers_agree_across_spellings(one, other, agree):
    assert numbers(one)
    assert (numbers(one) == numbers(other)) == agree


def test_matches_a_regular_expression_on_random_text():
    rng = random.Random(1)
    pieces = ["Öl", "pump", "É", "ж", "7x", "42x", " ", " ", "\t", "-", "%", "軸", "ß"]
    texts = ["".join(rng.choices(pieces, k=rng.randrange(12))) for _ in range(500)]
    strings = pa.array(["sliced off", *texts])[1:]
    tokens = tokenise(strings)
    expected = [re.findall(r"軸|[^\W\d軸]+|\d+|\S", text) for text in texts]
    flat = [token for text in expected for token in text]
    kinds = [NUMBER if t.isdigit() else WORD if t.isalpha() else PUNCTUATION for t in flat]
    assert tokens.kinds.tolist() == kinds
    assert count_words(tokens).tolist() == [sum(map(str.isalnum, text)) for text in expected]
    lower = [token.lower() for token in flat]
    hashes = tokens.hashes.tolist()
    assert len({*zip(lower, hashes, strict=True)}) == len({*lower}) == len({*hashes})
