"""MAREC and CLEF-IP: `patent-document` with a `ucid`."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from bipat.patents import ipc
from bipat.patents.markup import flatten
from bipat.patents.publication import (
    BadDocumentError,
    Publication,
    Section,
    Status,
    Text,
    read_date,
    read_family,
    read_language,
)

UCID = re.compile(r"[A-Z]{2}-[^\s-]+(-\S*)?")
SECTIONS: dict[str, Section] = {
    "invention-title": "title",
    "abstract": "abstract",
    "claims": "claims",
    "amended-claims": "claims",
    "description": "description",
}
STATUS: dict[str, Status] = {"c": "corrected", "d": "deleted"}  # by first letter


def read(root: etree._Element) -> Iterator[Publication]:
    documents = [root] if root.tag == "patent-document" else root.iterfind("patent-document")
    return map(read_document, documents)


def read_document(root: etree._Element) -> Publication:
    ucid = root.get("ucid", "").strip().upper()
    if not ucid:
        raise BadDocumentError("unknown format", "<patent-document> without a ucid is not MAREC")
    if not UCID.fullmatch(ucid):
        raise BadDocumentError("no identity", f"the ucid {ucid[:50]!r} is not COUNTRY-NUMBER-KIND")
    technical = live(root.iterfind("bibliographic-data/technical-data/*"))
    return Publication(
        ucid=ucid,
        format="marec",
        date=read_date(root.get("date")),
        produced=read_date(root.get("date-produced")),
        status=status(root),
        family_id=read_family(root.get("family-id")),
        ipc=read_classes(technical),
        texts=[
            read_text(element, ucid, root.get("lang"))
            for element in [*technical, *live(root)]
            if element.tag in SECTIONS
        ],
    )


def status(element: etree._Element) -> Status:
    return STATUS.get(element.get("status", "")[:1].lower(), "new")


def live(elements: Iterable[etree._Element]) -> list[etree._Element]:
    return [element for element in elements if status(element) != "deleted"]


def read_classes(technical: list[etree._Element]) -> list[str]:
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


def read_text(element: etree._Element, ucid: str, document_lang: str | None) -> Text:
    section = SECTIONS[element.tag]
    was_plain_text = section in ("title", "abstract") or ucid.startswith("WO")
    lender = element.get("ref-ucid", ucid)
    return Text(
        section,
        read_language(element.get("lang"), document_lang),
        flatten(element, section, pseudo_tags=was_plain_text),
        edition="amended" if element.tag == "amended-claims" else "" if lender == ucid else lender,
        machine_translated="translation" in (element.get("source"), element.get("load-source")),
    )
