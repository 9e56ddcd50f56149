"""The offices' own files, against what expat and plain searches find in them."""

import html
import re
import unicodedata
from collections import Counter, defaultdict
from xml.etree import ElementTree

import pytest

from tests.patents.reading import Rows

FOLDERS = ["marec", "epo", "uspto", "jpo", "cnipa", "docdb"]
NAMES = {
    "title": "invention-title InventionTitle B542 title-of-invention",
    "abstract": "abstract Abstract SDOAB subdoc-abstract",
    "claims": "claims amended-claims Claims SDOCL subdoc-claims",
    "description": "description Description SDODE subdoc-description",
}
SECTION_OF = {name: section for section, names in NAMES.items() for name in names.split()}
CLASSES = re.compile(r"(?i)classifications?-?ipcr?(details)?|B510(EP)?")
OF_OTHERS = ["references-cited", "us-references-cited", "us-field-of-classification-search", "B560"]
NOT_THE_TEXT = ["written-amendment-group", "foreign-language-body", "search-report-group"]


def name(element):
    return element.tag.rpartition("}")[2]


def parsed(path):
    """Each document of a file, or None where expat refuses it."""
    content = path.read_text("utf-8-sig")
    content = re.sub(r"&(?!amp;|lt;|gt;)\w+;", lambda m: html.escape(html.unescape(m[0])), content)
    for document in re.split(r"(?=<\?xml\s)", content):
        if document.strip():
            try:  # one file has lost its namespaces
                yield ElementTree.fromstring(re.sub(r"(</?)exch:", r"\1", document))
            except ElementTree.ParseError:
                yield None


def publications(root):
    members = [e for e in root.iter() if name(e) == "exchange-document"]
    return members or ([] if name(root) == "sequence-cwu" else [root])


def own_parts(element):
    """The elements that describe this publication, down to its sections."""
    for child in element:
        if name(child) not in OF_OTHERS + NOT_THE_TEXT:
            yield child
            if name(child) not in SECTION_OF:
                yield from own_parts(child)


def letters(text):
    return Counter(filter(str.isalpha, unicodedata.normalize("NFKC", text)))


def check(publication, record, sections):
    parts = list(own_parts(publication))
    expected = defaultdict(str)
    for part in parts:
        is_early_title = name(publication) == "PATDOC" and name(part) == "B540"
        if section := "title" if is_early_title else SECTION_OF.get(name(part)):
            expected[section] += " ".join(part.itertext())
    for section in NAMES:
        source = letters(expected[section])
        kept = letters(
            " ".join(p for s in sections if s["section"] == section for p in s["paragraphs"])
        )
        heading_or_pseudo_tags = 0 if section == "title" else 120 + source.total() // 500
        assert bool(kept) == bool(source), section
        assert (source - kept).total() <= heading_or_pseudo_tags, section
        added = [unicodedata.name(letter) for letter in kept - source]
        assert all("GREEK" in letter for letter in added), section  # from `&mgr;` and the like

    dates = [publication.get(key) for key in ["date", "date-publ", "datePublication"]]
    for part in parts:
        if name(part) in (
            "publication-reference",
            "cn-publication-reference",
            "B140",
            "document-id",
        ):
            dates += re.findall(r"\b(?:19|20)\d\d[01]\d[0-3]\d\b", " ".join(part.itertext()))[-1:]
            break
    assert (record["date"] and f"{record['date']:%Y%m%d}") == next(filter(None, dates), None)

    classes = "".join(t for p in parts if CLASSES.fullmatch(name(p)) for t in p.itertext())
    subclasses = set(re.findall(r"[A-H]\d\d[A-Z]", "".join(classes.split())))
    assert bool(record["ipc"]) == bool(subclasses)
    assert {code[:4] for code in record["ipc"]} <= subclasses


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_well_formed_patent_is_read_whole(data, folder):
    paths = sorted((data / "patents" / folder).iterdir())
    assert paths
    for path in paths:
        roots, rows = list(parsed(path)), Rows(path)
        assert rows.reasons == ["not well formed"] * roots.count(None), path
        assert all(re.search(r"\w.*, line \d+", reject["detail"]) for reject in rows.rejects)
        expected = [one for root in roots if root is not None for one in publications(root)]
        assert len(rows.records) == len(expected), path
        for publication, record in zip(expected, rows.records, strict=True):
            sections = [row for row in rows.sections if row["record_id"] == record["record_id"]]
            copies = sum(other["record_id"] == record["record_id"] for other in rows.records)
            try:
                check(publication, record, sections[: len(sections) // copies])
            except AssertionError as error:
                error.add_note(record["source"])
                raise


def test_the_tsv(data):
    (path,) = (data / "patents" / "ep-tsv").iterdir()
    parts = {"TITLE": "title", "ABSTR": "abstract", "DESCR": "description", "CLAIM": "claims"}
    expected = {}
    for line in path.read_text("utf-8").splitlines():
        country, number, kind, _, lang, part, text = line.split("\t")
        if part in parts:
            text = html.unescape(re.sub("<[^>]*>", "", text))
            expected[f"{country}-{number}-{kind}", parts[part], lang] = letters(text)
    rows = Rows(path)
    found = {
        (s["ucid"], s["section"], s["lang"]): letters("".join(s["paragraphs"]))
        for s in rows.sections
    }
    assert found == expected
    assert all(record["date"] for record in rows.records)


def test_files_that_only_look_like_marec_are_rejected_by_name(data):
    rows = Rows(data / "patents" / "other")
    assert (rows.records, len(rows.rejects)) == ([], len(rows.inputs))
    assert all("<patent-document>" in reject["detail"] for reject in rows.rejects)


def test_dtds_and_notes_are_skipped(data):
    names = ["dtd", "families-fr-en", "SOURCES.tsv", "claims.de-en-fr.tsv"]
    rows = Rows(*(data / "patents" / name for name in names))
    assert (len(rows.skipped), rows.rejects) == (len(rows.inputs), [])
