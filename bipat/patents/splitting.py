"""Cuts a stream that holds many documents into single ones, in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple

from bipat.patents import limits
from bipat.patents.publication import BadDocumentError
from bipat.patents.readers import epo_tsv
from bipat.patents.streams import CHUNK, HEAD_BYTES, Chunks, peek

BOM = codecs.BOM_UTF8
WIDE_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    b"<\0": "utf-16-le",
    b"\0<\0": "utf-16-be",
}
XML = re.compile(rb"(?:\xef\xbb\xbf)?[\s\0]*<")
TSV = re.compile(rb"(?:\xef\xbb\xbf)?(?:(?!EP\t)[^\n]{0,200}\n)??\s*(?=%s)" % epo_tsv.LINE.pattern)
DECLARATION = re.compile(rb"<\?xml\s")
CONTAINER = re.compile(rb"<((?:\w+:)?(?:patent|exchange)-document)s[\s>]")
ROOT = re.compile(rb"<[A-Za-z]")
VERBATIM = [(b"<![CDATA[", b"]]>"), (b"<!--", b"-->")]
LONGEST_BORDER = 64


class Piece(NamedTuple):
    content: bytes | BadDocumentError
    lines_above: int = 0  # added to the parser's line, it gives the file's


def split(chunks: Iterator[bytes]) -> Iterator[Piece] | None:
    """Each document of a concatenation, a container or the EPO's TSV; None for other content."""
    head, chunks = peek(chunks)
    if head.startswith(tuple(WIDE_ENCODINGS)):
        encoding = next(name for mark, name in WIDE_ENCODINGS.items() if head.startswith(mark))
        texts = codecs.iterdecode(chunks, encoding, "replace")
        return split(chain([BOM], map(str.encode, texts)))
    if XML.match(head):
        root = ROOT.search(head, 0, HEAD_BYTES)
        if root and (container := CONTAINER.match(head, root.start())):
            return unwrap(chunks, container[1])
        return documents(chunks)
    if above := TSV.match(head, 0, HEAD_BYTES):
        return publications(chain([next(chunks)[above.end() :]], chunks), above[0].count(b"\n"))
    return None


def too_large() -> BadDocumentError:
    return BadDocumentError("too large", f"more than {limits.DOCUMENT_BYTES:,} bytes")


def cut(chunks: Iterable[bytes], border: re.Pattern[bytes]) -> Iterator[Piece]:
    """Pieces that begin at each border. One that is too large is let go as it arrives."""
    pending = bytearray()
    lines, overflowed = 0, False
    for chunk in chunks:
        searched = max(len(pending) - LONGEST_BORDER, 1)
        pending += chunk
        start = 0
        for end in [found.start() for found in border.finditer(pending, searched)]:
            if not overflowed:
                fits = end - start <= limits.DOCUMENT_BYTES
                yield Piece(bytes(memoryview(pending)[start:end]) if fits else too_large(), lines)
            lines += pending.count(b"\n", start, end)
            start, overflowed = end, False
        del pending[:start]
        if len(pending) > limits.DOCUMENT_BYTES and not overflowed:
            overflowed = True
            yield Piece(too_large())
        if overflowed:
            lines += pending.count(b"\n", 0, -LONGEST_BORDER)
            del pending[:-LONGEST_BORDER]
    if not overflowed:
        last = bytes(pending)
        pending.clear()
        yield Piece(last, lines)


def documents(chunks: Iterable[bytes]) -> Iterator[Piece]:
    """A byte order mark is cut off with the piece before, and outranks the declared encoding."""
    mark = b""
    for content, lines in rejoin(cut(chunks, DECLARATION)):
        if not isinstance(content, bytes):
            yield Piece(content, lines)
            continue
        text = content.rstrip()
        document = text.removesuffix(BOM).rstrip(b" \t\r\n\0\x1a")
        if document:
            yield Piece(mark + document, lines)
        mark = BOM if text.endswith(BOM) else b""


def rejoin(pieces: Iterator[Piece]) -> Iterator[Piece]:
    """Undo the cuts at a declaration that a comment or CDATA section merely quotes."""
    held: bytes | BadDocumentError = b""
    lines = 0
    try:
        for content, above in pieces:
            if isinstance(held, bytes) and isinstance(content, bytes) and is_quoted(held, content):
                held += content
            else:
                yield Piece(held, lines)
                held, lines = content, above
    except Exception:  # the stream broke after this whole piece
        yield Piece(held, lines)
        raise
    yield Piece(held, lines)


def is_quoted(before: bytes, after: bytes) -> bool:
    if len(before) + len(after) > limits.DOCUMENT_BYTES:
        return False
    return any(
        (opened := before.rfind(opener)) >= 0
        and before.find(closer, opened) < 0
        and (closed := after.find(closer)) >= 0
        and after.find(opener, 0, closed) < 0
        for opener, closer in VERBATIM
    )


def unwrap(chunks: Iterable[bytes], child: bytes) -> Iterator[Piece]:
    """Each child inside its own copy of the container, which declares encoding and namespaces."""
    closing = b"</%ss" % child
    pieces = cut(chunks, re.compile(rb"<%s[\s>]" % child))
    opening, last = next(pieces).content, None
    if not isinstance(opening, bytes):
        yield Piece(opening)
        return
    opening = BOM * opening.startswith(BOM) + opening.removeprefix(BOM).lstrip()
    for last, lines in pieces:
        if isinstance(last, bytes):
            document = b"%s%s%s>" % (opening, last.partition(closing)[0], closing)
            yield Piece(document, lines - opening.count(b"\n"))
        else:
            yield Piece(last)
    if last is None:
        yield Piece(opening)
    elif isinstance(last, bytes) and closing not in last and b"</%s>" % child in last:
        detail = f"the file ends before {closing.decode()}>"
        yield Piece(BadDocumentError("not well formed", detail))


def publications(chunks: Iterable[bytes], lines_above: int) -> Iterator[Piece]:
    """The TSV's lines, a publication at a time."""
    for _, group in groupby(lines_of(chunks), lambda line: line and epo_tsv.number_of(line)):
        lines, size, count = [], 0, 0
        for line in group:
            size, count = (
                size + (limits.DOCUMENT_BYTES + 1 if line is None else len(line)),
                count + 1,
            )
            if line is not None and size <= limits.DOCUMENT_BYTES:
                lines.append(line)
        if size > limits.DOCUMENT_BYTES:
            yield Piece(too_large())
        elif any(map(bytes.strip, lines)):
            yield Piece(epo_tsv.as_xml(lines, lines_above), lines_above)
        lines_above += count


def lines_of(chunks: Iterable[bytes]) -> Iterator[bytes | None]:
    """None for a line that is too long."""
    stream = io.BufferedReader(Chunks(iter(chunks)), CHUNK)
    while line := stream.readline(limits.DOCUMENT_BYTES + 1):
        yield line if len(line) <= limits.DOCUMENT_BYTES else None
        while line and not line.endswith(b"\n"):
            line = stream.readline(CHUNK)
