"""Runs an experiment, and writes its results as a Delta table and a page."""

import shutil
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
from deltalake import write_deltalake

from bipat.corpus.lock import file_lock
from bipat.corpus.storage import Storage
from bipat.errors import UsageError
from bipat.mt import parts
from bipat.mt.experiment.design import Design
from bipat.mt.experiment.lab import Lab
from bipat.mt.experiment.tables import Cell, Study
from bipat.mt.files import write_lines
from bipat.mt.tuning import Progress
from bipat.report.page import templates

LOCK, PAGE, RESULTS = "experiment.lock", "report.html", "results"
TITLES = {
    "baseline": "A model of other text, and each task's own",
    "cross": "Each task's model on each task",
    "pooling": "Pooling and mixture",
    "multitask": "Multi-task tuning",
    "control": "Tuning on all development sets, pooled",
}


class Table(NamedTuple):
    dimension: str
    number: int
    comparison: str
    systems: list[str]
    rows: dict[str, list[Cell]]  # by test set

    @property
    def title(self) -> str:
        return TITLES[self.comparison]


def run(design: Design, spread: parts.Spread, progress: Progress) -> list[Table]:
    out = design.out
    if out.exists() and not (out / LOCK).exists() and any(out.iterdir()):
        raise UsageError(f"{out} holds something other than an experiment; change `out`")
    with file_lock(Storage().locate(out / LOCK), f"an experiment in {out}"):
        for draft in out.glob("*/.draft-*"):  # of a run that was killed
            shutil.rmtree(draft)
        lab = Lab(design, spread, progress)
        studies = (Study(lab, name, dimension) for name, dimension in design.dimensions.items())
        cells = [cell for study in studies for cell in study.cells()]
        write_results(cells, out / RESULTS)
        tables = list(tabulated(cells))
        page = templates().get_template("experiment.html")
        write_lines(
            out / PAGE, [page.render(name=out.absolute().name, design=design, tables=tables)]
        )
    return tables


def write_results(cells: list[Cell], path: Path) -> None:
    types = {str: pa.string(), int: pa.int64(), float: pa.float64()}
    kinds = {
        name: getattr(kind, "__args__", [kind])[0] for name, kind in Cell.__annotations__.items()
    }
    schema = pa.schema({name: types[kind] for name, kind in kinds.items()})
    rows = pa.Table.from_pylist([cell._asdict() for cell in cells], schema)
    write_deltalake(path, rows, mode="overwrite", schema_mode="overwrite")


def tabulated(cells: list[Cell]) -> Iterator[Table]:
    for key, run in groupby(
        cells, lambda cell: (cell.dimension, cell.paper_table, cell.comparison)
    ):
        rows: dict[str, list[Cell]] = {}
        for cell in run:
            rows.setdefault(f"{cell.test} ({cell.pair})" if cell.pair else cell.test, []).append(
                cell
            )
        yield Table(*key, [cell.system for cell in next(iter(rows.values()))], rows)
