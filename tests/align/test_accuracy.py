"""Floors on real text, which `benchmarks/align_accuracy.py` measures more fully."""

import pytest

from benchmarks.align_accuracy import PUBLIC, evaluate, make_claims


@pytest.mark.parametrize("langs", ["de-en", "fr-en"])
@pytest.mark.parametrize(("shape", "floor"), [("noisy", 0.97), ("family", 0.95)])
def test_claims(shape, floor, langs, data, tmp_path):
    assert evaluate(data, make_claims(data, tmp_path, langs, shape, 21), langs).pairs >= floor


@pytest.mark.parametrize(
    ("name", "floor"), [("textberg-dev", 0.88), ("baf", 0.94), ("parice", 0.92), ("mac-dev", 0.6)]
)
def test_public_alignments(name, floor, data):
    assert evaluate(data, data / "alignment" / name, PUBLIC[name]).strict >= floor
