"""Decide each bead's fate, and keep one copy of each pair.

Reads section_pairs and alignments; writes decisions and candidates. Decisions are made on narrow
columns, and no text is shuffled.
"""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from bipat.corpus.settings import Curate, Settings
from bipat.lake.candidates import write_candidates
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


def kept_beads(decisions: DataFrame, section_pairs: DataFrame) -> DataFrame:
    """By section pair. The whole row is one publication's, so that text and provenance agree."""
    beads = F.collect_list(F.struct("position", "occurrences", "representative"))
    kept = (
        decisions.where(F.col("reason").isNull())
        .groupBy("section_pair_id", "src_ucid")
        .agg(beads.alias("beads"))
    )
    letters = F.transform("ipc", lambda code: F.substring(code, 1, 1))
    return kept.join(section_pairs, ["section_pair_id", "src_ucid"], "inner").select(
        *kept.columns,
        *["section", "tgt_ucid", "office", "family_id", "date", "ipc"],
        ipc_section(F.col("ipc")).alias("ipc_section"),
        F.array_sort(F.array_distinct(letters)).alias("ipc_sections"),
        F.year("date").alias("year"),
    )


def run(lake: Lake, settings: Settings) -> None:
    accepted = lake.read("section_pairs").where(F.col("reason").isNull())
    section_pairs = accepted.drop("reason", "lang_pair")
    beads = lake.read("alignments").join(section_pairs, "section_pair_id", "inner")
    lake.write_checked("decisions", deduplicate(select(beads, settings.curate)))
    write_candidates(lake, kept_beads(lake.read("decisions"), section_pairs))


if __name__ == "__main__":
    from bipat.cli import submit

    submit("run", "curate")
