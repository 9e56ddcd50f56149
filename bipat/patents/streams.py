"""Streams as iterators of bytes, and back."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

CHUNK = 1 << 20
HEAD_BYTES = 4096  # what the kind of a stream is told by


class Chunks(io.RawIOBase):
    """A stream over an iterator of bytes."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.chunks, self.rest = filter(None, chunks), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.rest = self.rest or memoryview(next(self.chunks, b""))
        size = min(len(buffer), len(self.rest))
        buffer[:size], self.rest = self.rest[:size], self.rest[size:]
        return size


def chunks_of(stream: Any) -> Iterator[bytes]:
    """`read1` hands over all that came before any damage."""
    return iter(partial(getattr(stream, "read1", stream.read), CHUNK), b"")


def peek(chunks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """The start of a stream, and the whole stream, which breaks where it would have."""
    head = b""
    try:
        for chunk in chunks:
            head += chunk
            if len(head) >= HEAD_BYTES:
                break
    except Exception as error:
        if not head:
            raise
        chunks = broken(error)
    return head, chain([head], chunks)


def broken(error: Exception) -> Iterator[bytes]:
    yield from ()
    raise error
