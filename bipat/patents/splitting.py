"""Cuts a stream that holds many XML documents into single ones, in bounded memory."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from bipat.patents import limits
from bipat.patents.publication import BadDocumentError

BOM = b"\xef\xbb\xbf"
DECLARATION = re.compile(rb"<\?xml\s")
CONTAINER = re.compile(rb"<((?:\w+:)?(?:patent|exchange)-document)s[\s>]")
ROOT = re.compile(rb"<[A-Za-z]")
VERBATIM = [(b"<![CDATA[", b"]]>"), (b"<!--", b"-->")]
LONGEST_BORDER = 64

Piece = bytes | BadDocumentError


def split(chunks: Iterable[bytes]) -> Iterator[Piece]:
    """The documents of a concatenation, or the children of a container, each as a document."""
    chunks = iter(chunks)
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= 4096:
            break
    root = ROOT.search(head, 0, 4096)
    if root and (container := CONTAINER.match(head, root.start())):
        return unwrap(chain([head], chunks), container[1])
    return filter(None, map(trim, rejoin(cut(chain([head], chunks), DECLARATION))))


def trim(piece: Piece) -> Piece:
    """Blank lines and a byte order mark before a declaration end up on the piece before it."""
    if isinstance(piece, bytes) and b"\0" not in piece[:4]:  # in UTF-16 a byte is no character
        return piece.rstrip().removesuffix(BOM).rstrip(b" \t\r\n\0\x1a")
    return piece


def cut(chunks: Iterable[bytes], border: re.Pattern[bytes]) -> Iterator[Piece]:
    """Pieces that begin at each border. One that is too large is let go as it arrives."""
    too_large = BadDocumentError("too large", f"more than {limits.DOCUMENT_BYTES:,} bytes")
    pending = bytearray()
    overflowed = False
    for chunk in chunks:
        searched = max(len(pending) - LONGEST_BORDER, 1)
        pending += chunk
        start = 0
        for end in [found.start() for found in border.finditer(pending, searched)]:
            if not overflowed:
                fits = end - start <= limits.DOCUMENT_BYTES
                yield bytes(memoryview(pending)[start:end]) if fits else too_large
            start, overflowed = end, False
        del pending[:start]
        if len(pending) > limits.DOCUMENT_BYTES and not overflowed:
            overflowed = True
            yield too_large
        if overflowed:
            del pending[:-LONGEST_BORDER]
    if not overflowed:
        last = bytes(pending)
        pending.clear()
        yield last


def rejoin(pieces: Iterator[Piece]) -> Iterator[Piece]:
    """Undo the cuts at a declaration that a comment or CDATA section merely quotes."""
    held: Piece = b""
    try:
        for piece in pieces:
            if isinstance(held, bytes) and isinstance(piece, bytes) and is_quoted(held, piece):
                held += piece
            else:
                yield held
                held = piece
    except Exception:  # the stream broke after this whole piece
        yield held
        raise
    yield held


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
    opening = next(pieces)
    if not isinstance(opening, bytes):
        yield opening
        return
    opening, last = opening.removeprefix(BOM).lstrip(), None
    for last in pieces:
        if isinstance(last, bytes):
            yield b"%s%s%s>" % (opening, last.partition(closing)[0], closing)
        else:
            yield last
    if last is None:
        yield opening
    elif isinstance(last, bytes) and closing not in last and b"</%s>" % child in last:
        yield BadDocumentError("not well formed", f"the file ends before {closing.decode()}>")
