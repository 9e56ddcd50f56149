"""What the formats built on WIPO's standard ST.36 have in common."""

import re
from collections.abc import Iterable

from bipat.patents import identity
from bipat.patents.priorities import Filing
from bipat.patents.publication import Element, Mend, Section, Status, Text, read_language

SECTIONS: dict[str, Section] = {
    "invention-title": "title",
    "abstract": "abstract",
    "claims": "claims",
    "amended-claims": "claims",
    "description": "description",
}
STATUS: dict[str, Status] = {"c": "corrected", "r": "corrected", "d": "deleted"}  # by first letter
STATE = re.compile(r"\b[A-Z]{2}\b")


def status(element: Element) -> Status:
    return STATUS.get(element.get("status", "")[:1].lower(), "new")


def fields(element: Element | None) -> dict[str, str]:
    """The texts within a small element, by tag. Of equal tags, the first."""
    found: dict[str, str] = {}
    for inner in () if element is None else element.iter():
        if text := inner.text:
            found.setdefault(inner.tag, text.strip())
    return found


def strings(element: Element, path: str) -> list[str]:
    return [found.text or "" for found in element.iterfind(path)]


def filing(reference: Element | None, country: str = "") -> Filing:
    """Country, number, date and kind, which name a publication as they do an application."""
    get = fields(reference).get
    return Filing(get("country", country), get("doc-number", ""), get("date", ""), get("kind", ""))


def ucid(reference: Filing) -> str:
    return identity.ucid(reference.country, reference.number, reference.kind)


def texts(elements: Iterable[Element], lang: str | None, mend: Mend | None = None) -> list[Text]:
    """The sections among some elements. `lang` is for those that name no language."""
    return [
        Text(
            SECTIONS[element.tag],
            read_language(element.get("lang"), lang),
            element,
            edition(element),
            mend=mend,
        )
        for element in elements
        if element.tag in SECTIONS
    ]


def edition(element: Element) -> str:
    """Some EP grants have other claims for some states. Those for the most states are the text."""
    if element.tag == "amended-claims":
        return "amended"
    if not element.get("claim-type"):
        return ""
    sets = element.getparent().iterchildren("claims")
    rivals = [states(claims) for claims in sets if claims.get("lang") == element.get("lang")]
    main = min(rivals, key=lambda named: (bool(named), -len(named), named))
    return "" if states(element) == main else f"for {' '.join(states(element))}"


def states(claims: Element) -> list[str]:
    return sorted(STATE.findall(claims.get("claim-type", "")))
