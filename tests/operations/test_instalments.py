import sys

import pytest

from tests.operations.processes import call
from tests.support import ROOT, rows, succeeds

pytestmark = pytest.mark.slow


def test_three_instalments_give_the_pairs_of_one_build(spark, tmp_path):
    generate = [sys.executable, "-m", "benchmarks.collection", tmp_path / "all"]
    call(*generate, "--documents", 600, "--mix", "parallel", cwd=ROOT)
    whole, weekly = tmp_path / "whole", tmp_path / "weekly"
    succeeds("build", tmp_path / "all", "--out", whole)

    files = sorted((tmp_path / "all").rglob("*.xml"), reverse=True)
    for week in range(3):
        succeeds("build", *files[week::3], "--out", weekly, "--set", f"learn.pinned={whole}")
    assert {row["section"] for row in rows(whole)} == {"title", "abstract", "claims", "description"}
    assert rows(weekly) == rows(whole)
