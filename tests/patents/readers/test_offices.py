import codecs
import csv
import datetime
import io
import re

import pytest

from tests.patents.readers import samples
from tests.patents.readers.samples import SAMPLES

TEXTS = {
    "title": ["Pump"],
    "abstract": ["A pump for H₂O."],
    "description": ["Field", "It hums."],
    "claims": ["A pump.", "The pump of claim 1."],
}
SAVED = {
    "BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: f"\n\n{text}\n\n",
    "no last newline": str.rstrip,
    "UTF-16": lambda text: text.encode("utf-16"),
    "EUC-JP": lambda text: text.replace("UTF-8", "EUC-JP").encode("euc-jp"),
    "other case": lambda text: re.sub(
        r'(?i)(?<=["\t>])(en|ja|zh)\b', lambda m: m[0].swapcase(), text
    ),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_same_pump(read, name):
    document, ucid, lang = SAMPLES[name]
    rows = read(document, "recognised by content")
    sections = ["title", "abstract"] if name in ("DOCDB", "OPS") else TEXTS
    assert rows.texts == {(section, lang): TEXTS[section] for section in sections}
    assert (
        rows.record.items()
        >= {
            "ucid": ucid,
            "status": "new",
            "date": datetime.date(2007, 1, 3),
            "family_id": "42" if name in ("DOCDB", "OPS") else None,
            "ipc": [] if name == "EPO TSV" else ["F04D 29/04"],
            "priorities": [] if name == "EPO TSV" else ["DE 2005-03-17 102005012345"],
        }.items()
    )


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("name", SAMPLES)
def test_however_it_was_saved(read, name, way):
    document = SAMPLES[name][0]
    rows = read(SAVED[way](document))
    assert (rows.rejects, rows.content) == ([], read(document).content)


@pytest.mark.parametrize("step", [1, -1])
def test_all_xml_formats_in_one_file(read, step):
    mixed = [sample for name, sample in SAMPLES.items() if name != "EPO TSV"][::step]
    rows = read("".join(document for document, _, _ in mixed))
    assert (rows.ucids, rows.rejects) == ([ucid for _, ucid, _ in mixed], [])


def test_other_documents_after_a_container(read):
    rows = read(samples.DOCDB + samples.OPS + samples.EPO + samples.DOCDB)
    assert (len(rows.records), rows.rejects) == (4, [])


def test_gene_listings_between_patents_are_skipped(read):
    listing = '<?xml version="1.0"?>\n<sequence-cwu><p>acgt</p></sequence-cwu>\n'
    rows = read(samples.USPTO_GRANT + listing + samples.USPTO_APPLICATION)
    assert (len(rows.records), rows.skipped, rows.rejects) == (2, ["patent.xml#2"], [])


def test_a_first_filing_counts_its_own_application(read):
    first = re.sub("<B300>.*</B300>", "", samples.EPO)
    later = samples.USPTO_GRANT.replace(">DE<", ">EP<").replace("20050317", "20060310")
    later = later.replace("10 2005 012 345.6", "06005001")
    assert read(first).record["priorities"] == read(later).record["priorities"] != []


def test_epo_titles_alternate_with_their_languages(read):
    rows = read(samples.EPO.replace("<B540>", "<B540><B541>de</B541><B542>Pumpe</B542>"))
    assert (rows.texts["title", "de"], rows.texts["title", "en"]) == (["Pumpe"], ["Pump"])


def test_epo_claims_for_some_states_are_another_edition(read):
    other = (
        '<claims lang="en" claim-type="Claims for the following State(s): AT">A method.</claims>'
    )
    rows = read(samples.EPO.replace("<claims", f"{other}<claims")).sections
    assert [row["edition"] for row in rows if row["section"] == "claims"] == ["for AT", ""]


def test_an_epo_record_without_text(read):
    assert list(read(samples.EPO.replace(samples.BODY, "")).texts) == [("title", "en")]


def test_tsv_publications_below_a_heading(read):
    heading = "authority\tnumber\tkind\tdate\tlanguage\tpart\ttext\n"
    second = samples.EPO_TSV.replace("0900001\t", "0900002\t").replace("\tPump", "\tR&D at pH < 7")
    rows = read(heading + samples.EPO_TSV + second, "EP0900000.txt")
    assert rows.ucids == ["EP-0900001-B1", "EP-0900002-B1"]
    assert ["R&D at pH < 7"] in [row["paragraphs"] for row in rows.sections]


def test_a_damaged_first_line_does_not_hide_the_tsv(read):
    rows = read("ep \t0899999\tA1\n" + samples.EPO_TSV, "EP0900000.txt")
    assert (rows.ucids, rows.reasons) == (["EP-0900001-B1"], ["not well formed"])


@pytest.mark.parametrize("date", ["03/01/2007", "3 Jan 2007", "39085"])
def test_a_tsv_date_that_a_spreadsheet_rewrote_is_not_guessed(read, date):
    (reject,) = read(samples.EPO_TSV.replace("2007-01-03", date)).rejects
    assert reject["detail"] == f"the date {date} is not YYYY-MM-DD, line 1"


@pytest.mark.parametrize("form", [{}, {"delimiter": ";"}, {"dialect": "excel-tab", "quoting": 1}])
def test_a_tsv_that_was_saved_as_csv_is_rejected_by_name(read, form):
    saved = io.StringIO()
    csv.writer(saved, **form).writerows(line.split("\t") for line in samples.EPO_TSV.splitlines())
    (reject,) = read(saved.getvalue(), "EP0900000.csv").rejects
    assert "TSV was saved again as CSV" in reject["detail"]


def test_blank_lines_do_not_part_a_tsv_publication(read):
    assert read(samples.EPO_TSV.replace("\n", "\n\n")).content == read(samples.EPO_TSV).content


@pytest.mark.parametrize("fault", ["<b>", "\n"])
def test_a_bad_tsv_line_rejects_its_publication(read, fault):
    broken = samples.EPO_TSV.replace("0900001\t", "0900002\t").replace("It hums", f"It {fault}hums")
    rows = read(samples.EPO_TSV + broken)
    assert (rows.ucids, rows.reasons) == (["EP-0900001-B1"], ["not well formed"])
    assert re.search("line [89]", rows.rejects[0]["detail"])


def test_a_japanese_line_break_parts_paragraphs(read):
    rows = read(samples.JPO.replace("It hums.", "１ 軸<br/>２ 羽根"))
    assert rows.texts["description", "ja"] == ["Field", "１ 軸", "２ 羽根"]


def test_chinese_printed_lines_are_joined(read):
    rows = read(samples.CNIPA_OLD.replace("It hums.", "一种水\n\t<br/>泵，含 NaCl\n<br/>and KCl"))
    assert rows.texts["description", "zh"][1] == "一种水泵，含 NaCl and KCl"


@pytest.mark.parametrize("document", [samples.DOCDB, samples.CNIPA_NEW])
def test_a_withdrawal(read, document):
    assert read(document.replace('status="C"', 'status="D"')).record["status"] == "deleted"


def test_a_number_that_the_web_service_did_not_find_is_skipped(read):
    rows = read(samples.OPS.replace('status="C"', 'status="not found"'))
    assert (rows.records, rows.rejects, rows.skipped) == ([], [], ["patent.xml"])


def test_a_family_from_the_web_service(read):
    members = "".join(
        f'<ops:family-member family-id="42">{samples.reference("publication-reference", *number)}'
        "</ops:family-member>"
        for number in [("EP", "0900001", "B1"), ("US", "9900001", "B2")]
    )
    rows = read(
        f'<ops:world-patent-data xmlns:ops="urn:ops"><ops:patent-family>{members}'
        "</ops:patent-family></ops:world-patent-data>"
    )
    assert rows.ucids == ["EP-0900001-B1", "US-9900001-B2"]
    assert {row["family_id"] for row in rows.records} == {"42"}
