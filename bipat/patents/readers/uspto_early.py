"""The USPTO until 2004: grants as `PATDOC`, applications as `patent-application-publication`."""

from collections.abc import Iterator

from bipat.patents import identity, ipc
from bipat.patents.priorities import Filing, earliest, first_filings
from bipat.patents.publication import Publication, Section, Text, read_date
from bipat.patents.readers.st36 import Element, fields, strings

GRANT_SECTIONS: dict[str, Section] = {
    "SDOBI/B500/B540/STEXT": "title",
    "SDOAB": "abstract",
    "SDODE": "description",
    "SDOCL": "claims",
}
DATA = "subdoc-bibliographic-information"
APPLICATION_SECTIONS: dict[str, Section] = {
    f"{DATA}/technical-information/title-of-invention": "title",
    "subdoc-abstract": "abstract",
    "subdoc-description": "description",
    "subdoc-claims": "claims",
}


def read_texts(root: Element, sections: dict[str, Section]) -> list[Text]:
    return [
        Text(section, "en", element)
        for path, section in sections.items()
        for element in root.iterfind(path)
    ]


def value(element: Element, path: str) -> str:
    """In a grant, every value is wrapped in `PDAT`."""
    return element.findtext(f"{path}/PDAT", "").strip()


def read_grant(root: Element) -> Iterator[Publication]:
    def filings(path: str, number: str = "DNUM", date: str = "DATE") -> list[Filing]:
        return [
            Filing(value(found, "B330/CTRY") or "US", value(found, number), value(found, date))
            for found in root.iterfind(f"SDOBI/{path}")
        ]

    stages = [
        *filings("B800/B860/B861/DOC"),
        *filings("B600/B620/PARENT-US/PDOC/DOC"),  # a division
        *filings("B600/B630/B631/PARENT-US/PDOC/DOC"),  # a continuation
        *filings("B200", "B210/DNUM", "B220/DATE"),
    ]
    claimed = filings("B300", "B310/DNUM", "B320/DATE") + filings("B600/B680US/DOC")
    yield Publication(
        ucid=identity.ucid(
            "US", value(root, "SDOBI/B100/B110/DNUM"), value(root, "SDOBI/B100/B130")
        ),
        format="uspto",
        date=read_date(value(root, "SDOBI/B100/B140/DATE")),
        ipc=ipc.classes(strings(root, "SDOBI/B500/B510/*/PDAT")),
        priorities=first_filings(claimed, earliest(stages)),
        texts=read_texts(root, GRANT_SECTIONS),
    )


def read_application(root: Element) -> Iterator[Publication]:
    def filings(path: str, date: str = "document-date") -> list[Filing]:
        return [
            Filing(
                found.get("country-code", "US"), found.get("doc-number", ""), found.get(date, "")
            )
            for found in map(fields, root.iterfind(f"{DATA}/{path}"))
        ]

    stages = [
        *filings("international-conventions/pct-application"),
        *filings("continuity-data/division-of/parent-child/parent"),
        *filings("continuity-data/continuations/continuation-of/parent-child/parent"),
        *filings("domestic-filing-data", "filing-date"),
    ]
    claimed = [
        *filings("foreign-priority-data", "filing-date"),
        *filings("continuity-data/non-provisional-of-provisional"),
    ]
    published = fields(root.find(f"{DATA}/document-id"))
    yield Publication(
        ucid=identity.ucid("US", published.get("doc-number"), published.get("kind-code")),
        format="uspto",
        date=read_date(published.get("document-date")),
        ipc=ipc.classes(strings(root, f"{DATA}/technical-information/classification-ipc/*/ipc")),
        priorities=first_filings(claimed, earliest(stages)),
        texts=read_texts(root, APPLICATION_SECTIONS),
    )
