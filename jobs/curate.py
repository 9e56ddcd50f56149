"""Decide each bead's fate, and keep one copy of each pair.

Reads section_pairs and alignments; writes decisions and candidates. Decisions are made on narrow
columns, and only the text that is kept is moved.
"""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from bipat.corpus.contract import contract
from bipat.corpus.settings import Curate, Settings
from bipat.lake.lake import Lake
from bipat.lake.records import ipc_section
from bipat.quality.selection import reason_sql

EARLIEST = ["date", "src_ucid", "section", "position"]


def select(beads: DataFrame, curate: Curate) -> DataFrame:
    return beads.withColumn("reason", F.expr(reason_sql(curate)))


def deduplicate(beads: DataFrame) -> DataFrame:
    """The earliest copy survives. Exact duplicates are near duplicates too, so one shuffle does."""
    is_selected = F.col("reason").isNull()
    # What is dropped already goes anywhere: all unaligned beads would otherwise share one key.
    group = F.when(is_selected, F.xxhash64("lang_pair", "src_key", "tgt_key")).otherwise(
        F.xxhash64("section_pair_id", "src_ucid", "position")
    )
    earliest = [F.asc_nulls_last(column) for column in EARLIEST]
    similar, same = Window.partitionBy("group"), Window.partitionBy("group", "pair_id")
    is_first_of_patent = F.col("patent") != F.lag("patent", 1, "").over(same.orderBy("patent"))
    placed = beads.withColumn("group", group).withColumns(
        {
            "representative": F.row_number().over(similar.orderBy(*earliest)) == 1,
            "is_copy": F.row_number().over(same.orderBy(*earliest)) > 1,
            "new_patent": is_first_of_patent.cast("int"),
        }
    )
    is_kept = is_selected & ~F.col("is_copy")
    return placed.withColumns(
        {
            "occurrences": F.when(is_kept, F.sum("new_patent").over(same)).cast("int"),
            "representative": F.when(is_kept, F.col("representative")),
            "reason": F.when(is_selected & F.col("is_copy"), "duplicate").otherwise(
                F.col("reason")
            ),
        }
    )


def kept_pairs(decisions: DataFrame, alignments: DataFrame, section_pairs: DataFrame) -> DataFrame:
    """The whole row is one publication's, so that text and provenance agree."""
    kept = decisions.where(F.col("reason").isNull()).select(
        "section_pair_id", "position", "src_ucid", "occurrences", "representative"
    )
    letters = F.transform("ipc", lambda code: F.substring(code, 1, 1))
    sources = section_pairs.drop("lang_pair").withColumns(
        {
            "ipc_section": ipc_section(F.col("ipc")),
            "ipc_sections": F.array_sort(F.array_distinct(letters)),
            "year": F.year("date"),
        }
    )
    return (
        kept.join(sources, ["section_pair_id", "src_ucid"], "inner")
        .join(alignments, ["section_pair_id", "position"], "inner")
        .select(*contract("candidates").columns)
    )


def run(lake: Lake, settings: Settings) -> None:
    section_pairs = lake.read("section_pairs").where(F.col("reason").isNull()).drop("reason")
    alignments = lake.read("alignments")
    beads = alignments.join(section_pairs.drop("lang_pair"), "section_pair_id", "inner")
    lake.write("decisions", deduplicate(select(beads, settings.curate)))

    folders = contract("candidates").partition_by
    pairs = kept_pairs(lake.read("decisions"), alignments, section_pairs)
    in_folders = pairs.hint("rebalance", *folders)
    lake.write("candidates", in_folders.sortWithinPartitions(*folders, "src_ucid", "position"))


if __name__ == "__main__":
    from bipat.cli import submit

    submit("run", "curate")
