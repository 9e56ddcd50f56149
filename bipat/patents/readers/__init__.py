"""One reader a format, chosen by the name of the root element."""

from collections.abc import Callable, Iterable

from lxml import etree

from bipat.patents.publication import BadDocumentError, Publication
from bipat.patents.readers import cnipa, docdb, epo, epo_tsv, jpo, marec, uspto, uspto_early

READERS: dict[str, Callable[[etree._Element], Iterable[Publication]]] = {
    "patent-document": marec.read,
    "patent-documents": marec.read_container,
    "ep-patent-document": epo.read,
    "ep-full-text": epo_tsv.read,
    "us-patent-grant": uspto.read,
    "us-patent-application": uspto.read,
    "PATDOC": uspto_early.read_grant,
    "patent-application-publication": uspto_early.read_application,
    "sequence-cwu": lambda root: [],  # gene listings, which lie between the USPTO's patents
    "jp-official-gazette": jpo.read,
    "cn-patent-document": cnipa.read_old,
    "PatentDocumentAndRelated": cnipa.read_new,
    "exchange-document": docdb.read,
    "exchange-documents": docdb.read,
    "world-patent-data": docdb.read_response,
}

# Where formats disagree about one publication, the later in this list is believed.
SOURCE_RANK = ["docdb", "epo-tsv", "marec", "cnipa", "jpo", "uspto", "epo"]


def read(root: etree._Element) -> list[Publication]:
    name = root.tag.rpartition("}")[2]
    if name not in READERS:
        raise BadDocumentError("unknown format", f"the root element is <{name}>")
    return list(READERS[name](root))
