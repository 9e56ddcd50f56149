"""Give each published pair a domain: its class's, or else the one that naive Bayes finds.

Reads pairs; writes domain_words, which is the model, and pair_domains.
"""

from functools import partial
from pathlib import Path

import pyarrow as pa
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

from bipat.corpus import release
from bipat.corpus.corpus import Corpus
from bipat.corpus.languages import direction
from bipat.corpus.reader import Published
from bipat.corpus.settings import Settings
from bipat.corpus.writer import DataFile, partitions, with_constants
from bipat.domains import mapping
from bipat.domains.classifier import Classifier
from bipat.domains.counts import COUNTS, KEY, Counts
from bipat.errors import BipatError
from bipat.lake.lake import Batches, Lake, Write

VOCABULARY = 200_000  # the commonest words of each language


def sides(pairs: pa.Table) -> dict[str, pa.Array]:
    texts = pairs["src"].combine_chunks(), pairs["tgt"].combine_chunks()
    return dict(zip(direction(pairs["lang_pair"][0].as_py()), texts, strict=True))


def count_all(batches: Batches) -> Batches:
    counts = Counts()
    for batch in batches:
        for _, pairs in partitions(pa.table(batch), ["lang_pair", "domain"]):
            for lang, sentences in sides(pairs).items():
                counts.add(lang, pairs["domain"][0].as_py(), sentences)
    yield from counts.table().to_batches()


def word_counts(labelled: DataFrame) -> DataFrame:
    texts = labelled.select("lang_pair", "domain", "src", "tgt")
    parts = texts.mapInArrow(count_all, from_arrow_schema(COUNTS))
    counts = parts.groupBy(*KEY).agg(F.sum("count").alias("count"))
    total = F.sum("count").over(Window.partitionBy("lang", "word"))
    commonest = Window.partitionBy("lang").orderBy(
        F.col("word").isNotNull(), -F.col("total"), "word"
    )
    ranked = counts.withColumn("total", total).withColumn("rank", F.dense_rank().over(commonest))
    return ranked.where(F.col("rank") <= VOCABULARY + 1).select(*COUNTS.names)


def copy_words(batches: Batches, write: Write) -> None:
    for batch in batches:
        write("domain_words", pa.table(batch))


def copy_classes(batches: Batches, write: Write) -> None:
    for batch in batches:
        unscored = batch.append_column("probability", pa.nulls(len(batch), pa.float32()))
        write("pair_domains", pa.table(unscored))


def classify_all(corpus: Corpus, model: list[DataFile], batches: Batches, write: Write) -> None:
    classifier = Classifier.of_files(corpus, model)
    for batch in batches:
        for _, pairs in partitions(pa.table(batch), ["lang_pair"]):
            labels = classifier.classify(sides(pairs)).append_column("pair_id", pairs["pair_id"])
            write("pair_domains", with_constants(labels, lang_pair=pairs["lang_pair"][0].as_py()))


def run(lake: Lake, settings: Settings) -> None:
    corpus, own = lake.corpus, settings.domains.model
    files = Published(corpus).files("pairs")
    if own:
        model = corpus.stage("domain_words", Classifier.load(Path(own)).counts)
        by_class, unlabelled = [], lake.read_files("pairs", files)
    else:
        domain = mapping.case(settings.domains.prefixes(), "get(ipc, 0)")
        pairs = lake.read_files("pairs", files).withColumn("domain", F.expr(domain))
        labelled, unlabelled = pairs.where("domain IS NOT NULL"), pairs.where("domain IS NULL")
        model = lake.write_in_tasks(word_counts(labelled), copy_words)
        by_class = lake.write_in_tasks(
            labelled.select("pair_id", "lang_pair", "domain"), copy_classes
        )
    known = {file.partition["lang"] for file in model}
    for lang_pair in sorted({file.partition["lang_pair"] for file in files}):
        if not known & set(direction(lang_pair)):
            cause = (
                f"{own} knows neither language" if own else "none has a class of domains.mapping"
            )
            raise BipatError(f"the {lang_pair} pairs cannot be classified: {cause}")

    texts = unlabelled.select("pair_id", "lang_pair", "src", "tgt")
    by_model = lake.write_in_tasks(texts, partial(classify_all, corpus, model))
    earlier = [file for table in lake.job.writes for file in corpus.files(table)]
    corpus.change(model + by_class + by_model, earlier)
    release.annex(corpus, lake.job.name, lake.job.writes, settings.domains.model_dump())
    lake.run.counts["pairs labelled by their class"] = sum(file.rows for file in by_class)
    lake.run.counts["pairs labelled by the model"] = sum(file.rows for file in by_model)


if __name__ == "__main__":
    from bipat.cli import submit

    submit("run", "domains")
