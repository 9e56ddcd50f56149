"""Few real families are at hand: public news text is wrapped in the offices' XML."""

import pytest

from benchmarks import news
from tests.support import rows, succeeds, write_patents

pytestmark = pytest.mark.slow

SECTIONS = {"title", "abstract", "claims", "description"}


@pytest.fixture(scope="module")
def corpus(data, spark, tmp_path_factory):
    folder = tmp_path_factory.mktemp("news")
    members = [
        news.publication(lang, number, lines)
        for number, article in enumerate(news.articles(data), news.FIRST_NUMBER)
        for lang, lines in article.items()
    ]
    inputs = write_patents(folder / "in", *members)
    succeeds("build", inputs, "--out", folder / "corpus", "--langs", "en-de,en-fr,zh-en,en-ja")
    return folder / "corpus"


def bare(text):
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize(
    "lang, sections, first_line, recall, precision",
    [
        ("de", {"description"}, 4, 0.9, 0.99),
        ("fr", {"description"}, 4, 0.9, 0.99),
        ("zh", SECTIONS, 0, 0.85, 0.98),
        ("ja", SECTIONS, 0, 0.85, 0.98),
    ],
)
def test_publications_find_their_uspto_members(
    corpus, data, lang, sections, first_line, recall, precision
):
    right = [
        (bare(src), bare(tgt))
        for article in news.articles(data)
        for src, tgt in zip(article[lang][first_line:], article["en"][first_line:], strict=True)
    ]
    pairs = rows(corpus, lang_pair=f"{lang}-en")
    found = [(bare(row["src"]), bare(row["tgt"])) for row in pairs]
    # A line may be two sentences, and a bead two lines.
    is_right = [
        any((src in a or a in src) and (tgt in b or b in tgt) for a, b in right if a and b)
        for src, tgt in found
    ]
    assert {row["section"] for row in pairs} == sections
    assert all(row["tgt_ucid"].split("-")[1] in row["src_ucid"] for row in pairs)
    assert len(found) >= recall * len(right)
    assert sum(is_right) >= precision * len(found)
