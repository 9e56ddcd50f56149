"""Count what the run read, dropped and kept, and describe the pairs. Writes stats and examples."""

import pyarrow as pa

from bipat.corpus.contract import contract
from bipat.corpus.settings import Settings
from bipat.lake import sql
from bipat.lake.lake import Lake
from bipat.measure.tables import measure


def run(lake: Lake, settings: Settings) -> None:
    corpus = lake.corpus
    with sql.queries(lake) as query:
        tables = measure(query, settings)
    new, old = [], []
    for table, rows in tables.items():
        new += corpus.stage(table, pa.Table.from_pylist(rows, contract(table).arrow))
        old += corpus.files(table)
    corpus.change(new, old)


if __name__ == "__main__":
    from bipat.cli import submit

    submit("run", "measure")
