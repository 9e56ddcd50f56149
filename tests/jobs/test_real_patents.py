"""Quality floors on real MAREC files, and on public parallel text wrapped as families."""

from collections import defaultdict
from xml.sax.saxutils import escape

import pytest

from tests.jobs.claims import letters, listed_and_found
from tests.support import column, marec, rows, section, succeeds, write_patents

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


def test_descriptions_come_out_of_families(data, spark, tmp_path):
    ntrex = data / "parallel" / "ntrex"
    lines = {
        n: (ntrex / f"test.{n}").read_text("utf-8").splitlines()
        for n in ["docid", "de", "fr", "en"]
    }
    articles = defaultdict(list)
    for line, name in enumerate(lines["docid"]):
        articles[name].append(line)
    members = [
        marec(
            ucid.format(number),
            section("description", lang, *(escape(lines[lang][line]) for line in article)),
            family_id=number,
        )
        for number, article in enumerate(articles.values(), 1000001)
        for lang, ucid in {"de": "EP-{}-A1", "fr": "WO-200{}-A1", "en": "US-{}-A"}.items()
    ]
    corpus = tmp_path / "corpus"
    succeeds(
        "build", write_patents(tmp_path / "in", *members), "--out", corpus, "--langs", "en-de,en-fr"
    )
    for lang in ["de", "fr"]:
        right = [(letters(a), letters(b)) for a, b in zip(lines[lang], lines["en"], strict=True)]
        pairs = rows(corpus, lang_pair=f"{lang}-en")
        found = [(letters(row["src"]), letters(row["tgt"])) for row in pairs]
        # A line may be two sentences, and a bead two lines.
        is_right = [
            any((src in a or a in src) and (tgt in b or b in tgt) for a, b in right if a and b)
            for src, tgt in found
        ]
        assert all(row["src_ucid"][-10:-3] == row["tgt_ucid"][3:10] for row in pairs)
        assert len(found) >= 0.9 * len(right)
        assert sum(is_right) >= 0.99 * len(found)
