"""The USPTO's grants and applications from 2005 on."""

from collections.abc import Iterator

from bipat.patents import ipc
from bipat.patents.priorities import Filing, earliest, first_filings
from bipat.patents.publication import BadDocumentError, Publication, read_date
from bipat.patents.readers import st36
from bipat.patents.readers.st36 import Element, filing

BIBLIOGRAPHY = ["us-bibliographic-data-grant", "us-bibliographic-data-application"]
IPC_PARTS = ["section", "class", "subclass", "main-group", "subgroup"]


def read(root: Element) -> Iterator[Publication]:
    data = next(root.iterchildren(*BIBLIOGRAPHY), None)
    if data is None:
        raise BadDocumentError("no identity", f"<{root.tag}> has no bibliographic data")
    published = filing(data.find("publication-reference"), "US")
    claimed = [
        *data.iterfind("priority-claims/priority-claim"),
        *data.iterfind("us-related-documents/us-provisional-application"),
    ]
    yield Publication(
        ucid=st36.ucid(published),
        format="uspto",
        date=read_date(published.date or root.get("date-publ")),
        produced=read_date(root.get("date-produced")),
        status=st36.status(root),
        ipc=read_classes(data),
        priorities=first_filings(
            (filing(claim, "US") for claim in claimed), read_application(data)
        ),
        texts=st36.texts([*data.iterchildren("invention-title"), *root], root.get("lang", "en")),
    )


def read_classes(data: Element) -> list[str]:
    rows = [st36.fields(row) for row in data.iterfind("classifications-ipcr/classification-ipcr")]
    rows.sort(key=lambda row: row.get("symbol-position") != "F")
    reformed = (
        "{}{}{} {}/{}".format(*(row.get(part, "") for part in IPC_PARTS)).rstrip(" /")
        for row in rows
    )
    return ipc.classes([*reformed, *st36.strings(data, "classification-ipc/*")])


def read_application(data: Element) -> Filing:
    """A continuation or division has its earliest parent's text, and so stands for that filing."""
    stages = [
        *data.iterfind("pct-or-regional-filing-data/document-id"),
        *data.iterfind("us-related-documents/continuation/relation/parent-doc/document-id"),
        *data.iterfind("us-related-documents/division/relation/parent-doc/document-id"),
        *data.iterfind("application-reference"),
    ]
    return earliest(filing(stage, "US") for stage in stages)
