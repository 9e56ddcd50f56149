"""One writer at a time. A dead one blocks nobody."""

import fcntl
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from bipat.corpus.corpus import LOCK, Corpus
from bipat.errors import BipatError


@contextmanager
def locked(corpus: Corpus) -> Iterator[None]:
    """The kernel lets go of a file lock when its process dies."""
    place = corpus.root / LOCK
    place.make_parent()
    with place.local.open("a+") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.seek(0)
            raise busy(corpus, file.read()) from None
        file.truncate(0)
        file.write(holder())
        file.flush()
        yield


def holder() -> str:
    return f"process {os.getpid()} on {socket.gethostname()}"


def busy(corpus: Corpus, who: str) -> BipatError:
    return BipatError(f"another run is writing {corpus.root.address} ({who}); try again after it")
