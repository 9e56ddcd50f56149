"""One reader a format, chosen by the name of the root element."""

from collections.abc import Callable, Iterable

from lxml import etree

from bipat.patents.publication import BadDocumentError, Publication
from bipat.patents.readers import marec

READERS: dict[str, Callable[[etree._Element], Iterable[Publication]]] = {
    "patent-document": marec.read,
    "patent-documents": marec.read,
}

# Where formats disagree about one publication, the later in this list is believed.
SOURCE_RANK = ["marec"]


def read(root: etree._Element) -> list[Publication]:
    name = root.tag.rpartition("}")[2]
    if name not in READERS:
        raise BadDocumentError("unknown format", f"the root element is <{name}>")
    return list(READERS[name](root))
