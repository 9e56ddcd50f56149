"""The lexicons that a corpus aligns with."""

from typing import NamedTuple

import pyarrow as pa

from bipat.corpus.contract import contract
from bipat.corpus.corpus import Corpus


class LexiconInUse(NamedTuple):
    lang_pair: str
    lexicon_id: int
    method: str
    tokens: int


def in_use(corpus: Corpus, versions: dict[str, int] | None = None) -> dict[str, LexiconInUse]:
    files = corpus.files("lexicons", (versions or {}).get("lexicons"))
    rows = (LexiconInUse(**row) for file in files for row in corpus.read_file(file).to_pylist())
    return {row.lang_pair: row for row in rows}


def words(
    corpus: Corpus, lexicon: LexiconInUse, versions: dict[str, int] | None = None
) -> pa.Table:
    """Its rows of `lexicon`."""
    files = corpus.files("lexicon", (versions or {}).get("lexicon"))
    ours = [file for file in files if file.partition["lexicon_id"] == str(lexicon.lexicon_id)]
    if not ours:  # its sample taught nothing
        return (
            contract("lexicon").arrow.empty_table().drop_columns(contract("lexicon").partition_by)
        )
    return pa.concat_tables(map(corpus.read_file, ours))
