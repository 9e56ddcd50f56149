import datetime

import pytest

from tests.support import marec, section


def with_data(data, **attributes):
    return marec("EP-1-A1", ipc="", **attributes).replace(
        "</technical-data>", f"</technical-data>{data}"
    )


def with_classes(classes, main=""):
    return marec("EP-1-A1", ipc=main).replace("</technical-data>", f"{classes}</technical-data>")


def reformed(*rows):
    inner = "".join(f"<classification-ipcr>{row}</classification-ipcr>" for row in rows)
    return f"<classifications-ipcr>{inner}</classifications-ipcr>"


def test_a_grant(read):
    body = section("claims", "DE", "Pumpe.") + section("claims", "EN", "A pump.")
    titles = {"DE": "PUMPE FÜR H<sub>2</sub>O", "EN": "Pump"}
    rows = read(
        marec("EP-1000006-B1", body, titles=titles, family_id="42", date_produced="20090516")
    )
    assert (
        rows.record.items()
        >= {
            "ucid": "EP-1000006-B1",
            "format": "marec",
            "status": "new",
            "family_id": "42",
            "date": datetime.date(2005, 1, 5),
            "produced": datetime.date(2009, 5, 16),
            "ipc": ["F04D 29/04"],
        }.items()
    )
    assert rows.texts == {
        ("title", "de"): ["PUMPE FÜR H₂O"],
        ("title", "en"): ["Pump"],
        ("claims", "de"): ["Pumpe."],
        ("claims", "en"): ["A pump."],
    }


@pytest.mark.parametrize("family", ["-1", "", " ", "0", "NULL"])
def test_an_unknown_family_is_none(read, family):
    assert read(marec("EP-1-A1", family_id=family)).record["family_id"] is None


@pytest.mark.parametrize("date", ["00000000", "", "20050231"])
def test_an_unknown_date_is_none(read, date):
    assert read(marec("EP-1-A1", date=date)).record["date"] is None


@pytest.mark.parametrize(
    ("root", "own", "lang"),
    [
        ("XX", "EN", "en"),
        ("JA", "EN", "en"),
        ("DE", "XX", "de"),
        ("DE", "", "de"),
        ("XX", "", "und"),
    ],
)
def test_a_section_names_its_language_before_the_root_does(read, root, own, lang):
    rows = read(marec("JP-1-A", section("abstract", own, "A pump."), lang=root))
    assert list(rows.texts) == [("abstract", lang)]


@pytest.mark.parametrize("name", ["abstract", "claims", "description"])
def test_two_sections_in_one_language_are_never_joined(read, name):
    rows = read(
        marec("EP-1-B1", section(name, "EN", "Short.") + section(name, "EN", "Far longer."))
    )
    assert [row["paragraphs"] for row in rows.sections] == [["Short."], ["Far longer."]]


def test_problem_and_solution_are_one_abstract(paragraphs):
    parts = (
        "<abst-problem><p>It leaks.</p></abst-problem><abst-solution><p>Seal.</p></abst-solution>"
    )
    assert paragraphs(parts, "abstract") == ["It leaks.", "Seal."]


def test_other_editions_are_marked(read):
    claim = "<claim><claim-text>A pump.</claim-text></claim>"
    body = (
        f'<claims lang="EN" ref-ucid="EP-1-A1">{claim}</claims>'
        f'<claims lang="EN" ref-ucid="WO-2-A1">{claim}</claims>'
        f'<amended-claims lang="EN"><heading>Amended</heading>{claim}</amended-claims>'
    )
    rows = read(marec("EP-1-A1", body)).sections
    assert [row["edition"] for row in rows] == ["", "WO-2-A1", "amended"]
    assert [row["paragraphs"] for row in rows] == [["A pump."]] * 3


def test_machine_translation_is_marked(read):
    body = '<abstract lang="EN" source="translation">Pump.</abstract><abstract>Pumpe.</abstract>'
    rows = read(marec("EP-1-A1", body)).sections
    assert [row["machine_translated"] for row in rows] == [True, False]


@pytest.mark.parametrize(
    ("written", "status"),
    [
        ("new", "new"),
        ("c", "corrected"),
        ("corrected", "corrected"),
        ("d", "deleted"),
        ("DELETED", "deleted"),
    ],
)
def test_the_status_of_the_root(read, written, status):
    assert read(marec("EP-1-A1", status=written)).record["status"] == status


def test_a_deleted_section_withdraws_only_itself(read):
    body = '<abstract lang="EN" status="deleted">Old.</abstract>' + section(
        "claims", "EN", "A pump."
    )
    rows = read(marec("EP-1-A1", body))
    assert (rows.record["status"], list(rows.texts)) == ("new", [("claims", "en")])


def test_a_copy_and_its_correction_are_two_records_with_lasting_ids(read):
    both = marec("EP-1-A1") + marec("EP-1-A1", status="corrected")
    first, again = ([row["record_id"] for row in read(both, n).records] for n in ["a.xml", "b.xml"])
    assert first == again
    assert len(set(first)) == 2


def test_the_flag_marks_the_main_class(read):
    rows = reformed(
        "C07C  69/716       20060101ALI20051220RMJP", "B01J  31/24        20060101AFI20051220RMJP"
    )
    assert read(with_classes(rows)).record["ipc"] == ["B01J 31/24", "C07C 69/716"]
    assert read(with_classes(rows, "A61K   9/20")).record["ipc"][0] == "A61K 9/20"


def test_without_a_flag_the_first_class_leads(read):
    rows = reformed("C07C  69/716       20060101A I20051220RMJP", "B01J  31/24        20060101A I")
    assert read(with_classes(rows)).record["ipc"] == ["C07C 69/716", "B01J 31/24"]


def test_ecla_and_design_classes_are_no_ipc(read):
    ecla = "<classification-ecla><classification-symbol>B01J31:80</classification-symbol>"
    assert read(with_classes(f"{ecla}</classification-ecla>", "0205")).record["ipc"] == []


def test_priorities(read):
    claims = "".join(
        f'<priority-claim status="{status}"><document-id><country>DE</country><doc-number>{number}'
        "</doc-number><kind>A</kind><date>19981112</date></document-id></priority-claim>"
        for status, number in [("new", "19852001"), ("deleted", "19852002")]
    )
    record = read(with_data(f"<priority-claims>{claims}</priority-claims>")).record
    assert record["priorities"] == ["DE 1998-11-12 19852001"]
