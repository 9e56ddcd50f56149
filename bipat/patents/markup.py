"""The one flattener: an element of any format to UTF-8 text with marks, for `paragraphs.fold`."""

import html
import re
import unicodedata
from importlib.resources import files

from lxml import etree

from bipat.patents import marks
from bipat.patents.claims import separate_claims
from bipat.patents.publication import Section

STYLESHEET = etree.XSLT(
    etree.fromstring(files(__package__).joinpath("markup.xsl").read_bytes()),
    access_control=etree.XSLTAccessControl.DENY_ALL,
)
BLOCK, CLAIM, PRE = marks.BLOCK.encode(), marks.CLAIM.encode(), marks.PRE.encode()

BLANK_LINE = re.compile(rb"\n[ \t]*\n")
PARAGRAPH_NUMBER = re.compile(rf"{marks.BLOCK}\s*(?:\[\s?\d{{4,5}}\s?\]|【\d{{4}}】)".encode())
ANY_CLAIM_NUMBER = re.compile(
    rf"{marks.CLAIM}\s*\d{{1,4}}(?:\s*-\s*\d{{1,4}})?\s*(?:[.)]|、|．)".encode()
)
CLAIM_NUMBER = re.compile(ANY_CLAIM_NUMBER.pattern + rb"(?!\d)")
ESCAPED_TWICE = re.compile(r"&(?:#\d{2,7}|#x[\da-fA-F]{2,6}|amp|lt|gt|quot|apos|nbsp);")
PSEUDO_TAGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"<(?:IMAGE|CHEM|MATH|TABLE|EMI ID=[\d.]+)>", " "),
        (r"(?i)<SUB>([^<>]{0,80})</SUB>", rf"{marks.SUB}\1{marks.END}"),
        (r"(?i)<SUP>([^<>]{0,80})</SUP>", rf"{marks.SUP}\1{marks.END}"),
        (r"<0>(?= ?[CF]\b)", "°"),  # how OCR reads a degree sign
        (r"(?<=\S)<([+-]?\d{1,2}[+-]?|[-+a-z]|st|nd|rd|th)>", rf"{marks.SUP}\1{marks.END}"),
        (r"<(\d{1,3})>(?=[A-Z][a-z]?\b)", rf"{marks.SUP}\1{marks.END}"),  # an isotope
    ]
]


def flatten(element: etree._Element, section: Section, *, pseudo_tags: bool = False) -> bytes:
    """`pseudo_tags` is for text that was once plain, where `R<2>` stands for a superscript."""
    text = bytes(STYLESHEET(element)) if len(element) else (element.text or "").encode()
    has_combining_accents = b"\xcc" in text
    if has_combining_accents or b"&" in text or (pseudo_tags and b"<" in text):
        text = repair(text.decode(), pseudo_tags).encode()
    if PRE in text:
        parts = text.split(PRE)
        parts[1::2] = [BLANK_LINE.sub(BLOCK, part) for part in parts[1::2]]
        text = b" ".join(parts)
    if section == "title":
        return text.replace(BLOCK, b" ")
    if section == "claims":
        return one_block_a_claim(text)
    return PARAGRAPH_NUMBER.sub(BLOCK, BLOCK + text)


def repair(text: str, pseudo_tags: bool) -> str:
    text = ESCAPED_TWICE.sub(lambda found: html.unescape(found[0]), text)
    for pattern, replacement in PSEUDO_TAGS if pseudo_tags else []:
        text = pattern.sub(replacement, text)
    return unicodedata.normalize("NFC", text)


def one_block_a_claim(text: bytes) -> bytes:
    if text.count(CLAIM) <= 1:
        claims = separate_claims(text.replace(CLAIM, BLOCK).decode())
        text = "".join(marks.CLAIM + claim for claim in claims).encode()
    text = text.replace(BLOCK, b" ")
    bare, numbered = CLAIM_NUMBER.subn(CLAIM, text)
    if numbered < text.count(CLAIM) <= 2 * numbered:  # so `1.2,4-diol` starts with a number too
        bare = ANY_CLAIM_NUMBER.sub(CLAIM, text)
    return bare.replace(CLAIM, BLOCK)
