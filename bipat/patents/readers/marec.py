"""MAREC and CLEF-IP: `patent-document` with a `ucid`."""

import re
from collections.abc import Iterator

from bipat.patents import ipc
from bipat.patents.priorities import first_filings
from bipat.patents.publication import (
    BadDocumentError,
    Publication,
    Text,
    read_date,
    read_family,
    read_language,
)
from bipat.patents.readers.st36 import SECTIONS, Element, edition, filing, live, status
from bipat.patents.tidying import pseudo_tags

UCID = re.compile(r"[A-Z]{2}-[^\s-]+(-\S*)?")


def read_container(root: Element) -> Iterator[Publication]:
    for document in root.iterchildren("patent-document"):
        yield from read(document)


def read(root: Element) -> Iterator[Publication]:
    ucid = root.get("ucid", "").strip().upper()
    if not ucid:
        raise BadDocumentError("unknown format", "<patent-document> without a ucid is not MAREC")
    if not UCID.fullmatch(ucid):
        raise BadDocumentError("no identity", f"the ucid {ucid[:50]!r} is not COUNTRY-NUMBER-KIND")
    parts = {part.tag: part for data in root.iterchildren("bibliographic-data") for part in data}
    technical = live(parts.get("technical-data", ()))
    yield Publication(
        ucid=ucid,
        format="marec",
        date=read_date(root.get("date")),
        produced=read_date(root.get("date-produced")),
        status=status(root),
        family_id=read_family(root.get("family-id")),
        ipc=read_classes(technical),
        priorities=first_filings(
            map(filing, live(parts.get("priority-claims", ()))),
            filing(parts.get("application-reference")),
        ),
        texts=[
            read_text(element, ucid, root.get("lang"))
            for element in [*technical, *live(root)]
            if element.tag in SECTIONS
        ],
    )


def read_classes(technical: list[Element]) -> list[str]:
    """The office's own main class leads: IPC-R rows may be another office's reclassification."""
    main, further, reformed = [], [], []
    for group in technical:
        if group.tag == "classification-ipc":
            main += live(group.iterchildren("main-classification"))
            further += live(group.iterchildren("further-classification"))
        elif group.tag == "classifications-ipcr":
            reformed += live(group)
    rows = ipc.main_first(row.text or "" for row in reformed)
    return ipc.classes([*(e.text or "" for e in main), *rows, *(e.text or "" for e in further)])


def read_text(element: Element, ucid: str, document_lang: str | None) -> Text:
    section = SECTIONS[element.tag]
    was_plain_text = section in ("title", "abstract") or ucid.startswith("WO")
    lender = element.get("ref-ucid", ucid)
    return Text(
        section,
        read_language(element.get("lang"), document_lang),
        element,
        edition=edition(element) or ("" if lender == ucid else lender),
        machine_translated="translation" in (element.get("source"), element.get("load-source")),
        mend=pseudo_tags if was_plain_text else None,
    )
