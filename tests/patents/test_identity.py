import pytest

from bipat.patents.identity import typed_patent, ucid
from bipat.patents.publication import BadDocumentError


@pytest.mark.parametrize(
    ("spelt", "spellings"),
    [
        ("EP-0600083-A1", ["EP|600083|A1", "ep|0600083|a1", "EP|00600083|A1"]),
        ("US-6859910-B2", ["US|06859910|B2", "US|6,859,910|B2"]),
        ("US-20060142694-A1", ["US|20060142694|A1", "US|2006142694|A1", "US|2006/0142694|A1"]),
        ("US-D614826-S1", ["US|D0614826|S1", "US|D614826|S"]),
        ("US-RE38001-E1", ["US|RE038001|E1", "US|RE38001|E"]),
        ("WO-1999000020-A1", ["WO|9900020|A1", "WO|99/00020|A1", "WO|1999000020|A1"]),
        ("WO-2003002154-A1", ["WO|03002154|A1", "WO|2003/002154|A1"]),
        ("JP-10000001-A", ["JP|H101|A", "JP|10000001|A", "JP|H10-000001|A"]),
        ("JP-2021193879-A", ["JP|2021-193879|A", "JP|２０２１１９３８７９|A"]),
    ],
)
def test_one_publication_has_one_ucid(spelt, spellings):
    assert {ucid(*spelling.split("|")) for spelling in spellings} == {spelt}


@pytest.mark.parametrize("parts", ["|1|A1", "EP||A1", "EP|000|A1", "EP|1|", "EP|?|A1", "E|1|A1"])
def test_an_incomplete_identity_is_refused(parts):
    with pytest.raises(BadDocumentError, match="no identity"):
        ucid(*parts.split("|"))


@pytest.mark.parametrize(
    "typed",
    [
        "EP1000006B1",
        "EP 1 000 006 B1",
        "EP-1000006-B1",
        "ep1000006",
        "EP\xa01.000.006 (B1)",
        "EP1000006.B1",
    ],
)
def test_numbers_as_people_type_them(typed):
    assert typed_patent(typed) == "EP-1000006"


@pytest.mark.parametrize("typed", ["1000006", "EP", "pump", "", "EP0", "EP1000006B1; US6859910B2"])
def test_what_is_no_number(typed):
    assert typed_patent(typed) is None
