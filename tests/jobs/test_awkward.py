"""One build of patents that are each awkward in their own way."""

import datetime

import pytest

from tests.support import EXAMPLES, column, marec, rows, section, succeeds, write_patents

DE = [
    "Pumpe mit einem Gehäuse (1) und einer Welle (2), die in dem Gehäuse (1) gelagert ist.",
    "Pumpe nach Anspruch 1, wobei die Welle (2) einen Durchmesser von 12 mm hat.",
]
EN = [
    "Pump with a housing (1) and a shaft (2) which is mounted in the housing (1).",
    "Pump according to claim 1, wherein the shaft (2) has a diameter of 12 mm.",
]


def claims(number=12, de=DE, en=EN):
    """Both languages, with a diameter that tells the cases apart."""
    return "".join(
        section("claims", lang, *(text.replace("12", str(number)) for text in texts))
        for lang, texts in {"de": de, "en": en}.items()
    )


def family(number, de, en):
    return [
        marec(f"EP-{number}-A1", section("description", "de", *de), family_id=number),
        marec(f"US-{number}-A", section("description", "en", *en), family_id=number),
    ]


AROUND_DNA = {
    "de": ["Die Probe (7) wird 15 Minuten auf 95 °C erhitzt.", "Das Produkt (8) hat 480 Basen."],
    "en": ["The sample (7) is heated to 95 °C for 15 minutes.", "The product (8) has 480 bases."],
}
OTHER_SIGNS = [[text.replace("(2)", "(9)") for text in texts] for texts in (DE, EN)]
PATENTS = [
    marec("EP-1000003-B1", claims(), date="20030101", ipc="A61K 31/00", family_id=3),
    marec("EP-1000002-B1", claims(), date="20010101", ipc="B65D 1/00", family_id=2),
    marec("EP-1000001-B1", claims(), date="20010101", ipc="C07C 45/50", family_id=1),
    marec("EP-1000003-B2", claims(), date="20040101", ipc="A61K 31/00", family_id=3),
    marec("EP-1000004-B1", claims(12, *OTHER_SIGNS), date="20020101"),
    marec("EP-1000010-B1", claims(31), status="corrected"),
    marec("EP-1000010-B1", claims(30)),
    marec("EP-1000011-B1", claims(40), date_produced="20090101"),
    marec("EP-1000011-B1", status="deleted", date_produced="20100101"),
    marec("EP-1000012-B1", claims(50), date_produced="20090101"),
    marec("EP-1000012-B1", titles={"de": "Pumpe"}, date_produced="20100101"),
    marec("EP-1000013-B1", claims(60), date="19990000", ipc="0205"),
    marec("EP-1000014-B1", claims(70).replace('lang="en"', 'lang="en" load-source="translation"')),
    *family(1000020, *([a, "ACGT" * 100_000, b] for a, b in AROUND_DNA.values())),
    *family(1000021, [f"Das Teil {n} ist aus Stahl." for n in range(20)], []),
    *family(1000022, [f"Das Teil {n} ist aus Stahl." for n in range(12)], ["It is steel."]),
    marec("EP-1000030-B1", claims(80))[:-30],
    "<html><p>Not found</p></html>",
]


@pytest.fixture(scope="module")
def corpus(spark, tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward")
    inputs = write_patents(folder / "in", *PATENTS)
    succeeds("build", inputs, EXAMPLES, "--out", folder / "corpus", "--langs", "de-en")
    return folder / "corpus"


def with_diameter(corpus, number):
    return [row for row in rows(corpus) if f"diameter of {number} mm" in row["tgt"]]


def test_the_survivor_is_the_earliest_then_lowest_publications_row_throughout(corpus):
    (kept,) = rows(corpus, src=DE[1])
    expected = {
        "src_ucid": "EP-1000001-B1",
        "family_id": "1",
        "ipc": ["C07C 45/50"],
        "ipc_section": "C",
        "date": datetime.date(2001, 1, 1),
        "occurrences": 3,
    }
    assert {name: kept[name] for name in expected} == expected


def test_near_duplicates_stay_and_one_represents_them(corpus):
    alike = with_diameter(corpus, 12)
    assert len({(row["src_key"], row["tgt_key"]) for row in alike}) == 1
    represents = {row["src_ucid"]: row["representative"] for row in alike}
    assert represents == {"EP-1000001-B1": True, "EP-1000004-B1": False}


def test_a_corrected_copy_wins(corpus):
    assert len(rows(corpus, "documents", ucid="EP-1000010-B1")) == 1
    assert with_diameter(corpus, 31)
    assert not with_diameter(corpus, 30)


def test_a_tombstone_withdraws_but_a_record_without_text_removes_none(corpus):
    assert column(corpus, "ucid", "documents", withdrawn=True) == ["EP-1000011-B1"]
    assert not with_diameter(corpus, 40)
    assert with_diameter(corpus, 50)


def test_no_pair_is_lost_for_a_bad_date_or_class(corpus):
    (pair,) = with_diameter(corpus, 60)
    assert (pair["ipc_section"], pair["date"], pair["family_id"]) == ("none", None, "EP-1000013")


def test_machine_translation_is_dropped(corpus):
    reasons = column(corpus, "reason", "decisions", src_ucid="EP-1000014-B1")
    assert reasons == ["machine translation"] * 2


def test_a_sequence_is_dropped_and_its_neighbours_align(corpus):
    pairs = rows(corpus, src_ucid="EP-1000020-A1")
    assert {(row["src"], row["tgt"]) for row in pairs} == set(
        zip(*AROUND_DNA.values(), strict=True)
    )
    dropped = {row["reason"] for row in rows(corpus, "decisions", src_ucid="EP-1000020-A1")} - {
        None
    }
    assert dropped in ({"not prose"}, {"unaligned"})


def test_lopsided_sections_have_a_recorded_outcome(corpus):
    assert column(corpus, "reason", "section_pairs", src_ucid="EP-1000022-A1") == ["token ratio"]
    assert rows(corpus, "texts", ucid="EP-1000021-A1")
    assert not rows(corpus, "section_pairs", src_ucid="EP-1000021-A1")


def test_broken_files_are_rejects_with_their_source(corpus):
    sources = [source.rpartition("/")[2] for source in column(corpus, "source", "rejects")]
    assert sources == [f"{len(PATENTS) - 2:04}.xml", f"{len(PATENTS) - 1:04}.xml"]
