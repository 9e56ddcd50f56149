"""One build of all the real patents, as they lie mixed in their folders."""

from collections import Counter

import pytest

from tests.jobs.claims import listed_and_found
from tests.support import column, rows, succeeds

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def corpus(data, spark, tmp_path_factory):
    out = tmp_path_factory.mktemp("offices") / "corpus"
    succeeds("build", data / "patents", "--out", out)
    return out


@pytest.mark.parametrize("langs", ["de-en", "fr-en", "de-fr"])
def test_the_epos_claims_come_out_as_the_right_pairs(corpus, data, langs):
    ucids = set(column(corpus, "ucid", "records", format="epo"))
    right, found = listed_and_found(corpus, data, langs, ucids)
    correct = sum(pair in right for pair in found)
    print(f"{langs}: {len(found)} pairs of {len(right)} claims, {correct} right")
    assert len(right) > 200
    assert len(found) / len(right) >= 0.97
    assert correct / len(found) >= 0.995


def test_one_publication_from_two_sources_is_one_document(corpus):
    formats = set(column(corpus, "format", "records", ucid="EP-1000000-A1"))
    assert formats == {"marec", "docdb"}
    assert Counter(column(corpus, "ucid", "documents")) == Counter(
        set(column(corpus, "ucid", "records"))
    )


def test_only_broken_and_foreign_files_are_rejected(corpus):
    rejected = Counter((r["source"].split("/")[-2], r["reason"]) for r in rows(corpus, "rejects"))
    assert rejected == {
        ("epo", "not well formed"): 3,
        ("docdb", "not well formed"): 1,
        ("other", "unknown format"): 12,
    }
