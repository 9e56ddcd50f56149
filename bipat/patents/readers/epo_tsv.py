"""The EPO's full-text TSV: a line a text, with an XML fragment in the last of seven columns.

The lines of one publication are wrapped as one XML document, and then go the way of all others.
"""

import re
from collections import Counter
from collections.abc import Iterator

from bipat.patents import identity
from bipat.patents.publication import BadDocumentError, Publication, read_date
from bipat.patents.readers import st36
from bipat.patents.readers.st36 import Element

LINE = re.compile(rb"([A-Z]{2})\t(\w+)\t(\w+)\t([\w./ ,-]*)\t(\w*)\t([A-Z]{5})\t")
ROOT = b'<ep-full-text country="%s" number="%s" kind="%s" date="%s">%s</ep-full-text>'
TAGS = {
    b"TITLE": b"invention-title",
    b"ABSTR": b"abstract",
    b"DESCR": b"description",
    b"CLAIM": b"claims",
    b"AMEND": b"amended-claims",
}
BARE_AMPERSAND = re.compile(rb"&(?!#?\w+;)")
BARE_LESS_THAN = re.compile(rb"<(?!/?(?:su[bp]|[biu]|br)/?>)")


def number_of(line: bytes) -> tuple[bytes, ...]:
    """What the lines of one publication share."""
    found = LINE.match(line)
    return found.group(1, 2, 3, 4) if found else ()


def as_xml(lines: list[bytes], lines_above: int) -> bytes | BadDocumentError:
    """Each line stays one line, so that the parser's messages point at the right one."""
    elements = []
    date = b"".join(number_of(lines[0])[3:]).decode()
    if date.strip("0-") and not read_date(date):
        detail = f"the date {date:.30} is not YYYY-MM-DD, line {lines_above + 1}"
        return BadDocumentError("not well formed", detail)
    for number, line in enumerate(lines, lines_above + 1):
        if found := LINE.match(line):
            elements.append(element(found[6], found[5], line[found.end() :].rstrip()))
        elif line.strip():
            return BadDocumentError("not well formed", f"not the EPO's 7 columns, line {number}")
    return ROOT % (*number_of(lines[0]), b"\n".join(elements))


def element(part: bytes, lang: bytes, text: bytes) -> bytes:
    if part not in TAGS:  # a link to the PDF, a search report
        return b""
    if part == b"TITLE":  # plain text
        text = BARE_LESS_THAN.sub(b"&lt;", BARE_AMPERSAND.sub(b"&amp;", text))
    return b'<%s lang="%s">%s</%s>' % (TAGS[part], lang, text, TAGS[part])


def read(root: Element) -> Iterator[Publication]:
    texts, claim_sets = st36.texts(root, None), Counter[str]()
    for place, text in enumerate(texts):
        if text.section == "claims" and not text.edition:  # sets for other states are unnamed here
            claim_sets[text.lang] += 1
            if claim_sets[text.lang] > 1:
                texts[place] = text._replace(edition=f"set {claim_sets[text.lang]}")
    yield Publication(
        ucid=identity.ucid(root.get("country"), root.get("number"), root.get("kind")),
        format="epo-tsv",
        date=read_date(root.get("date")),
        texts=texts,
    )
