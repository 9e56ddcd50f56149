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
ROOT_NAME = re.compile(rb"<[A-Za-z][\w:.-]*")
NAMESPACES = [
    (b"exch", b"http://www.epo.org/exchange"),
    (b"mml", b"http://www.w3.org/1998/Math/MathML"),
    (b"xsi", b"http://www.w3.org/2001/XMLSchema-instance"),
]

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


def parse(content: bytes, lines_above: int = 0) -> tuple[etree._Element, int]:
    """The root element, and how many entities were unknown."""
    if len(content) > limits.DOCUMENT_TAGS and content.count(b"<") > limits.DOCUMENT_TAGS:
        raise BadDocumentError("too large", f"more than {limits.DOCUMENT_TAGS:,} tags")
    content, unknown = name_entities(content)
    try:
        return parse_excerpt(content), unknown
    except etree.XMLSyntaxError as error:
        (line, column), cause = error.position, error.msg.rpartition(", line ")[0] or error.msg
        detail = f"{cause.strip()}, line {line + lines_above}, column {column}"
        raise BadDocumentError(reason_for(cause), detail) from None


def parse_excerpt(content: bytes) -> etree._Element:
    """A document that was cut out of a container has lost its namespace declarations."""
    try:
        return etree.fromstring(content, PARSER)
    except etree.XMLSyntaxError as error:
        if error.code != etree.ErrorTypes.NS_ERR_UNDEFINED_NAMESPACE:
            raise
    lost = (
        b' xmlns:%s="%s"' % pair for pair in NAMESPACES if b"xmlns:%s=" % pair[0] not in content
    )
    return etree.fromstring(ROOT_NAME.sub(rb"\g<0>" + b"".join(lost), content, 1), PARSER)


def reason_for(message: str) -> str:
    if (
        "amplification" in message
        or "entity nesting" in message
        or "entity reference loop" in message
    ):
        return "entity expansion"
    return "nested too deeply" if "Excessive depth" in message else "not well formed"
