"""The way from files to pairs, counted. Each function gives rows of `stats`."""

from collections.abc import Iterator

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from bipat.lake.lake import Lake
from bipat.lake.records import without_withdrawn_inputs


def tally(rows: DataFrame, key: Column | None = None, **values: Column) -> DataFrame:
    """Aggregates by language pair and section, where the rows have them, and by a key.

    Each keyword names a metric, with underscores for spaces.
    """
    scope = [
        (F.col(name) if name in rows.columns else F.lit("")).alias(name)
        for name in ["lang_pair", "section"]
    ]
    grouped = rows.groupBy(*scope, (F.lit("") if key is None else key).cast("string").alias("key"))
    figures = [value.cast("double").alias(name.replace("_", " ")) for name, value in values.items()]
    return grouped.agg(*figures).unpivot(["lang_pair", "section", "key"], None, "metric", "value")


def standing_inputs(lake: Lake) -> DataFrame:
    """The last reading of each file that is not withdrawn."""
    inputs = without_withdrawn_inputs(lake.read("inputs"), lake.read("withdrawals"))
    return inputs.groupBy("input").agg(
        F.max("run").alias("run"), F.max_by("size", "run").alias("size")
    )


def files(lake: Lake) -> Iterator[DataFrame]:
    inputs = standing_inputs(lake)
    found = (
        lake.read("records")
        .select("input", "run", F.lit("record").alias("outcome"))
        .union(lake.read("skipped").select("input", "run", F.lit("skipped")))
        .union(lake.read("rejects").select("input", "run", "reason"))
    )
    yield tally(inputs, files=F.count("*"), bytes=F.sum("size"))
    # A file of which nothing was found at all would be one that vanished.
    outcomes = inputs.join(found, ["input", "run"], "left")
    yield tally(outcomes, F.coalesce("outcome", F.lit("vanished")), found=F.count("*"))


def publications(lake: Lake) -> Iterator[DataFrame]:
    records = without_withdrawn_inputs(lake.read("records"), lake.read("withdrawals"))
    yield tally(
        records,
        publications_read=F.countDistinct("ucid"),
        unknown_entities=F.sum("unknown_entities"),
    )

    # A search report has no claims, and DOCDB has no full text: like is compared with like.
    kind = F.substring(F.split_part("ucid", F.lit("-"), F.lit(3)), 1, 1)
    group = F.when(F.col("withdrawn"), "withdrawn").otherwise(
        F.format_string("%s %s-%s", "format", "office", kind)
    )
    documents = lake.read("documents").select("ucid", group.alias("group"))
    yield tally(documents, F.col("group"), publications=F.count("*"))
    sections = lake.read("texts").select("ucid", "section").distinct()
    yield tally(sections.join(documents, "ucid", "inner"), F.col("group"), coverage=F.count("*"))


def beads(lake: Lake) -> Iterator[DataFrame]:
    section_pairs = lake.read("section_pairs")
    yield tally(section_pairs, F.coalesce("reason", F.lit("aligned")), section_pairs=F.count("*"))
    sizes = lake.read("alignments").groupBy("section_pair_id").count()
    aligned = section_pairs.where(F.col("reason").isNull()).join(sizes, "section_pair_id", "inner")
    yield tally(aligned, beads_aligned=F.sum("count"))
    yield tally(
        lake.read("decisions"),
        F.coalesce("reason", F.lit("kept")),
        beads=F.count("*"),
        first_beads=F.count_if(F.col("position") == 0),
        src_sentences=F.sum("src_sentences"),
        tgt_sentences=F.sum("tgt_sentences"),
    )
