"""Bytes to an XML tree, without ever opening a DTD, an external entity or a URL."""

import re
import unicodedata
from html.entities import html5

from lxml import etree

from bipat.patents import limits
from bipat.patents.publication import BadDocumentError

# huge_tree lifts the 10 MB bound on one text. libxml2 still bounds nesting and entity expansion.
PARSER = etree.XMLParser(
    load_dtd=False,
    no_network=True,
    resolve_entities="internal",
    huge_tree=True,
    remove_comments=True,
    remove_pis=True,
)
NAMED_ENTITY = re.compile(rb"&(?!amp;|lt;|gt;|quot;|apos;)([A-Za-z][\w.-]{0,30});")
DECLARED_ENTITY = re.compile(rb"<!ENTITY\s+([\w.-]+)")

# ISO 8879's Greek set (`&mgr;` is μ) is the one that patents use and HTML lacks.
GREEK = "a b g d e z ee th i k l m n x o p r sf s t u ph kh ps oh"
ENTITIES = {name.removesuffix(";"): text for name, text in html5.items()}
for offset, stem in enumerate(GREEK.split()):
    letter = chr(ord("α") + offset)
    ENTITIES[f"{stem}gr"] = letter
    ENTITIES[f"{stem.upper()}gr"] = letter.upper()


def name_entities(content: bytes) -> tuple[bytes, int]:
    """Spell out entities that only a DTD defines. Unknown ones stay as text, and are counted."""
    if not NAMED_ENTITY.search(content):
        return content, 0
    declared = set(DECLARED_ENTITY.findall(content))
    unknown = 0

    def spell(found: re.Match[bytes]) -> bytes:
        nonlocal unknown
        if found[1] in declared:
            return found[0]
        if text := ENTITIES.get(found[1].decode()):
            return b"".join(b"&#%d;" % ord(char) for char in unicodedata.normalize("NFC", text))
        unknown += 1
        return b"&amp;%s;" % found[1]

    return NAMED_ENTITY.sub(spell, content), unknown


def parse(content: bytes) -> tuple[etree._Element, int]:
    """The root element, and how many entities were unknown."""
    if len(content) > limits.DOCUMENT_TAGS and content.count(b"<") > limits.DOCUMENT_TAGS:
        raise BadDocumentError("too large", f"more than {limits.DOCUMENT_TAGS:,} tags")
    content, unknown = name_entities(content)
    try:
        return etree.fromstring(content, PARSER), unknown
    except etree.XMLSyntaxError as error:
        raise BadDocumentError(reason_for(error.msg), error.msg) from None


def reason_for(message: str) -> str:
    if (
        "amplification" in message
        or "entity nesting" in message
        or "entity reference loop" in message
    ):
        return "entity expansion"
    return "nested too deeply" if "Excessive depth" in message else "not well formed"
