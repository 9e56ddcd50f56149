"""CNIPA: `cn-patent-document`, and the later `business:PatentDocumentAndRelated`."""

import re
from collections.abc import Iterator

from bipat.patents import identity, ipc
from bipat.patents.priorities import Filing, earliest, first_filings
from bipat.patents.publication import Publication, Section, Text, read_date, read_language
from bipat.patents.readers import st36
from bipat.patents.readers.st36 import Element, filing

DATA, NEW_DATA = "cn-bibliographic-data", "BibliographicData"
STAGES = ["pct-or-regional-filing-data", "application-reference"]
NEW_SECTIONS: dict[str, Section] = {
    f"{NEW_DATA}/InventionTitle": "title",
    "Abstract": "abstract",
    "Description": "description",
    "Claims": "claims",
}
WIDE = rb"(?:[\xe3-\xe9][\x80-\xbf]|\xef\xbc)[\x80-\xbf]"  # a Chinese character or punctuation mark
NO_BREAK_SPACE = "\xa0".encode()
LINE_WRAP = re.compile(rb"\s(?<=%s\s)\s*+(?=%s)" % (WIDE, WIDE))


def read_old(root: Element) -> Iterator[Publication]:
    published = filing(root.find(f"{DATA}/cn-publication-reference"), "CN")
    parts = [*root.iterfind(f"{DATA}/*"), *root.iterfind("application-body/*")]
    yield Publication(
        ucid=st36.ucid(published),
        format="cnipa",
        date=read_date(published.date),
        produced=read_date(root.get("date-produced")),
        ipc=ipc.classes(st36.strings(root, f"{DATA}/classifications-ipcr/*/text")),
        priorities=first_filings(
            map(filing, root.iterfind(f"{DATA}/priority-claims/priority-claim")),
            earliest([filing(root.find(f"{DATA}/{stage}"), "CN") for stage in STAGES]),
        ),
        texts=st36.texts(parts, root.get("lang", "zh"), join_lines),
    )


def join_lines(text: bytes) -> bytes:
    """The printed lines are kept, which would put spaces inside words."""
    return LINE_WRAP.sub(b"", text.replace(NO_BREAK_SPACE, b" "))


def read_new(root: Element) -> Iterator[Publication]:
    def filings(path: str) -> list[Filing]:
        """Each number comes twice. The `standard` spelling is one that no other office uses."""
        references = root.iterfind(f"{NEW_DATA}/{path}")
        return [
            Filing(*(found.get(name, "") for name in ["WIPOST3Code", "DocNumber", "Date", "Kind"]))
            for found in (st36.fields(r) for r in references if r.get("dataFormat") != "standard")
        ]

    published = next(iter(filings("PublicationReference")), Filing())
    classes = f"{NEW_DATA}/ClassificationIPCRDetails/*/Text"
    yield Publication(
        ucid=identity.ucid(
            "CN", root.get("docNumber", published.number), root.get("kind", published.kind)
        ),
        format="cnipa",
        date=read_date(root.get("datePublication", published.date)),
        produced=read_date(root.get("dateProduced")),
        status="deleted" if root.get("status") == "D" else "new",  # `C` is "create"
        ipc=ipc.classes(st36.strings(root, classes)),
        priorities=first_filings(
            filings("PriorityDetails/Priority"),
            earliest(filings("/PCTOrRegionalApplicationData") + filings("ApplicationReference")),
        ),
        texts=[
            Text(section, read_language(element.get("lang"), "zh"), element)
            for path, section in NEW_SECTIONS.items()
            for element in root.iterfind(path)
        ],
    )
