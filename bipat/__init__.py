"""Parallel corpora from patent-office XML."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path

    from bipat.corpus.reader import Published

__version__ = "0.2.0"


def open(corpus: "str | Path", run: str | None = None, conf: str | None = None) -> "Published":
    """The published tables of a corpus, or those of an earlier run.

    `conf` is a settings file with a `storage` block, for a corpus on S3.
    """
    from bipat.corpus import configuration
    from bipat.corpus.corpus import Corpus
    from bipat.corpus.reader import Published
    from bipat.corpus.storage import Storage

    storage = configuration.storage([configuration.read_file(conf)]) if conf else Storage()
    return Published(Corpus(str(corpus), storage), run)
