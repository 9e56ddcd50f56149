import pytest

from bipat.patents.priorities import Filing, earliest, first_filings, key

OWN = Filing("EP", "98100001", "19980101", "A")
GERMAN, FRENCH = Filing("DE", "19700001", "19970102"), Filing("FR", "9700002", "19970103")
PCT = Filing("WO", "PCT/DE98/00003", "19980101", "W")


@pytest.mark.parametrize(
    ("country", "date", "numbers"),
    [
        ("JP", "19971022", ["9-290033", "290033/97", "29003397", "1997290033", "H09-290033"]),
        ("JP", "20080131", ["2008-021991", "2008021991", "２００８－０２１９９１"]),
        ("US", "20031031", ["60/516,238", "516238 P", "60516238", "516238"]),
        ("DE", "19981112", ["198 52 001.8", "19852001"]),
        ("DE", "20060629", ["10 2006 031 298.8", "102006031298"]),
        ("FR", "20030317", ["03 03442", "0303442"]),
        ("GB", "20180629", ["1810777.1", "201810777"]),
        ("EP", "19941028", ["94117122.5", "94117122"]),
        ("KR", "20130328", ["10-2013-0033547", "20130033547", "1020130033547"]),
        ("CN", "20180420", ["201810358967.X", "201810358967", "2018 1 0358967"]),
        ("WO", "20060922", ["PCT/JP2006/318881", "JP2006318881", "PCT/JP06/318881"]),
    ],
)
def test_offices_spell_one_filing_differently(country, date, numbers):
    (only,) = {key(Filing(country, number, date)) for number in numbers}
    assert only


def test_docdb_ends_american_numbers_in_the_year():
    assert key(Filing("US", "51623803", "20031031", "P")) == key(
        Filing("US", "60/516,238", "20031031")
    )


def test_other_filings_differ():
    others = [GERMAN._replace(**{part: new}) for part, new in
              [("country", "AT"), ("number", "19700002"), ("date", "19970103")]]  # fmt: skip
    assert len({key(filing) for filing in [GERMAN, *others]}) == 4


@pytest.mark.parametrize(
    "filing", [Filing(), Filing("DE", "", "19970102"), Filing("DE", "none"), Filing("", "1")]
)
def test_an_empty_filing_joins_nothing(filing):
    assert first_filings([filing], filing) == []


def test_claims_are_a_set_without_the_application_and_its_stages():
    assert first_filings([FRENCH, OWN, PCT, GERMAN, FRENCH], OWN) == [key(GERMAN), key(FRENCH)]


def test_a_first_filing_counts_itself():
    assert first_filings([], GERMAN) == first_filings([GERMAN], OWN) == [key(GERMAN)]
    assert first_filings([PCT], OWN) == first_filings([], PCT)


def test_the_earliest_stage_has_a_date():
    assert earliest([Filing("US", "1"), OWN, GERMAN]) == GERMAN
