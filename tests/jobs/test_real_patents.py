"""Quality floors on real MAREC files."""

import pytest

from tests.jobs.claims import listed_and_found
from tests.support import column, rows

SUMMARIES = ["1124292", "1127520", "1130026", "1130293", "1132161", "1132645", "1134075", "1136407"]


@pytest.mark.parametrize("langs", ["de-en", "fr-en", "de-fr"])
def test_claims_come_out_as_the_right_pairs(marec_corpus, data, langs):
    ucids = set(column(marec_corpus, "ucid", "documents"))
    right, found = listed_and_found(marec_corpus, data, langs, ucids)
    assert len(found) / len(right) >= 0.97
    assert sum(pair in right for pair in found) / len(found) >= 0.995


def test_claims_of_a_patent_with_several_kinds_come_from_its_grant(marec_corpus):
    claims = rows(marec_corpus, section="claims")
    ucids = {row[side] for row in claims for side in ["src_ucid", "tgt_ucid"]}
    assert {ucid for ucid in ucids if ucid.startswith("EP-1000000-")} == {"EP-1000000-B1"}


def test_independent_summaries_give_hardly_a_pair(marec_corpus):
    abstracts = [row for row in rows(marec_corpus, section="abstract") if "en" in row["lang_pair"]]
    assert (
        sum(row["src_ucid"].split("-")[1] in SUMMARIES for row in abstracts) <= len(SUMMARIES) / 4
    )


def test_translated_abstracts_give_pairs(marec_corpus):
    def of_wo(table):
        found = rows(marec_corpus, table, section="abstract", office="WO")
        return {(row["lang_pair"], row["src_ucid"]) for row in found}

    assert len(of_wo("pairs")) / len(of_wo("section_pairs")) >= 0.9
