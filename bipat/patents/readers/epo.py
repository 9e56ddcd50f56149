"""The EPO's publication server: `ep-patent-document`, whose bibliography is in numbered B tags."""

from collections.abc import Iterator

from bipat.patents import identity, ipc
from bipat.patents.priorities import Filing, first_filings
from bipat.patents.publication import Publication, Text, read_date, read_language
from bipat.patents.readers import st36
from bipat.patents.readers.st36 import Element, strings


def read(root: Element) -> Iterator[Publication]:
    heading = st36.fields(root.find("SDOBI/B100"))
    date = read_date(root.get("date-publ") or heading.get("date"))
    number, kind = (
        root.get("doc-number", heading.get("B110")),
        root.get("kind", heading.get("B130")),
    )
    yield Publication(
        ucid=identity.ucid(root.get("country", "EP"), number, kind),
        format="epo",
        date=date,
        produced=read_date(root.get("date-produced")) or date,
        status=st36.status(root),
        ipc=read_classes(root),
        priorities=first_filings(read_priorities(root), read_application(root)),
        texts=[*read_titles(root), *st36.texts(root, root.get("lang"))],
    )


def read_titles(root: Element) -> Iterator[Text]:
    lang = None
    for element in root.iterfind("SDOBI/B500/B540/*"):
        if element.tag == "B541":
            lang = element.text
        elif element.tag == "B542":
            yield Text("title", read_language(lang, root.get("lang")), element)


def read_classes(root: Element) -> list[str]:
    reformed = ipc.main_first(strings(root, "SDOBI/B500/B510EP/classification-ipcr/text"))
    return ipc.classes([*reformed, *strings(root, "SDOBI/B500/B510/*")])


def read_priorities(root: Element) -> Iterator[Filing]:
    """Number, date and country follow one another, with no element around each claim."""
    parts = [strings(root, f"SDOBI/B300/{path}") for path in ["B330/ctry", "B310", "B320/date"]]
    for country, number, date in zip(*parts, strict=False):
        yield Filing(country.strip(), number, date)


def read_application(root: Element) -> Filing:
    if international := st36.fields(root.find("SDOBI/B800/B860/B861")):
        return Filing("WO", international.get("anum", ""), international.get("date", ""))
    application = st36.fields(root.find("SDOBI/B200"))
    return Filing("EP", application.get("B210", ""), application.get("date", ""))
