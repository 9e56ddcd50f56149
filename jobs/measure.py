"""Count what the run read, dropped and kept. Writes stats."""

from functools import reduce

from pyspark.sql import DataFrame

from bipat.corpus.settings import Settings
from bipat.lake import funnel
from bipat.lake.lake import Lake


def run(lake: Lake, settings: Settings) -> None:
    figures = [*funnel.files(lake), *funnel.publications(lake), *funnel.beads(lake)]
    lake.write("stats", reduce(DataFrame.unionByName, figures).repartition(1))


if __name__ == "__main__":
    from bipat.cli import submit

    submit("run", "measure")
