"""No real CN, JP and US families are at hand: public news text is wrapped in the offices' XML."""

from collections import defaultdict
from xml.sax.saxutils import escape

import pytest

from tests.support import rows, succeeds, write_patents

pytestmark = pytest.mark.slow


def elements(parts):
    return "".join(f"<{tag}>{content}</{tag}>" for tag, content in parts.items())


def reference(country, number, kind):
    fields = {"country": country, "doc-number": number, "kind": kind, "date": "20200102"}
    return elements({"document-id": elements(fields)})


def publication(lang, number, lines):
    """An article's lines become a title, an abstract, two claims and a description."""
    title, abstract, *rest = map(escape, lines)
    priority = elements({"country": "DE", "doc-number": number, "date": "20180102"})
    data = {"invention-title": title, "priority-claims": elements({"priority-claim": priority})}
    summary = {"abstract": f"<p>{abstract}</p>"}
    body = {
        "claims": "".join(f"<claim><claim-text>{text}</claim-text></claim>" for text in rest[:2]),
        "description": "".join(f"<p>{text}</p>" for text in rest[2:]),
    }
    if lang == "zh":
        data |= {"cn-publication-reference": reference("CN", f"10{number}", "A")} | summary
        parts = {"cn-bibliographic-data": elements(data), "application-body": elements(body)}
        return elements({"cn-patent-document": elements(parts)})
    root, heading, country, kind = {
        "ja": ("jp-official-gazette", "bibliographic-data", "JP", "A"),
        "en": ("us-patent-grant", "us-bibliographic-data-grant", "US", "B2"),
    }[lang]
    data["publication-reference"] = reference(country, number, kind)
    return elements({root: elements({heading: elements(data)} | summary | body)})


def test_cnipa_and_jpo_publications_find_their_uspto_members(data, spark, tmp_path):
    ntrex = data / "parallel" / "ntrex"
    lines = {
        n: (ntrex / f"test.{n}").read_text("utf-8").splitlines()
        for n in ["docid", "zh", "ja", "en"]
    }
    articles = defaultdict(list)
    for line, name in enumerate(lines["docid"]):
        articles[name].append(line)
    long_enough = [article for article in articles.values() if len(article) > 4]
    members = [
        publication(lang, number, [lines[lang][line] for line in article])
        for number, article in enumerate(long_enough, 7000001)
        for lang in ["zh", "ja", "en"]
    ]
    corpus = tmp_path / "corpus"
    succeeds(
        "build", write_patents(tmp_path / "in", *members), "--out", corpus, "--langs", "zh-en,en-ja"
    )

    def bare(text):
        return "".join(filter(str.isalnum, text))

    for lang in ["zh", "ja"]:
        right = [(bare(lines[lang][i]), bare(lines["en"][i])) for a in long_enough for i in a]
        pairs = rows(corpus, lang_pair=f"{lang}-en")
        found = [(bare(row["src"]), bare(row["tgt"])) for row in pairs]
        is_right = [
            any((src in a or a in src) and (tgt in b or b in tgt) for a, b in right if a and b)
            for src, tgt in found
        ]
        assert {row["section"] for row in pairs} == {"title", "abstract", "claims", "description"}
        assert len(found) >= 0.85 * len(right)
        assert sum(is_right) >= 0.98 * len(found)
