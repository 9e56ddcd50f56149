"""`bipat experiment`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from bipat.cli.mt.options import require_extra, spreading, tell
from bipat.cli.options import Assignments, Conf, Master


def experiment(
    file: Annotated[
        Path, Argument(metavar="FILE", help="As pipelines/experiment.yaml or systems.yaml.")
    ],
    conf: Conf = None,
    assignments: Assignments = None,
    master: Master = None,
) -> None:
    """Make the tables of either paper for your data. A second run resumes."""
    require_extra()
    from bipat.mt.experiment import results
    from bipat.mt.experiment.design import read_design

    design = read_design(file)
    with spreading(conf, assignments, master) as spread:
        tables = results.run(design, spread, tell)
    for table in tables:
        print(f"Table {table.number}, {table.dimension}: {table.title}")
        left, each = max(map(len, table.rows)), max(9, *map(len, table.systems))
        print(" " * left, *(system.ljust(each) for system in table.systems), sep="  ")
        for test, cells in table.rows.items():
            scores = (f"{cell.bleu:5.2f}{cell.marks}".ljust(each) for cell in cells)
            print(test.ljust(left), *scores, sep="  ")
        print()
    print(f"Wrote {design.out / results.PAGE} and the Delta table {design.out / results.RESULTS}")
