"""Check the candidates against their contract, the books, and the published run.

Reads documents, section_pairs, candidates and stats; writes validation.json.

Great Expectations would make a Spark job of each expectation. Instead Spark screens every row for
all of them in one pass, and Great Expectations judges the suspects along with some ordinary rows.
"""

from collections.abc import Iterator

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from bipat.corpus import release
from bipat.corpus.contract import Contract, contract
from bipat.corpus.settings import Settings
from bipat.errors import RefusedError
from bipat.lake.lake import Lake
from bipat.quality import checks, verdict
from bipat.quality.checks import Check
from bipat.quality.judge import judge
from bipat.quality.rules import row_rules, uniqueness
from bipat.quality.stats import Stats

ROWS_JUDGED = 200


def screen(table: DataFrame, terms: Contract) -> Iterator[Check]:
    rules = row_rules(terms)
    is_sound = F.expr(" AND ".join(f"coalesce({rule.holds}, true)" for rule in rules))
    checked = table.withColumns({name: F.expr(sql) for name, sql in terms.checks.items()})
    suspects, ordinary = checked.where(~is_sound), checked.where(is_sound)
    repeated = table.groupBy(*terms.key).count().where("count > 1").limit(ROWS_JUDGED)
    rows = suspects.limit(ROWS_JUDGED).union(ordinary.limit(ROWS_JUDGED)).toArrow().to_pylist()
    yield Check(rows, [rule.expectation for rule in rules])
    keys = repeated.drop("count").toArrow().to_pylist() * 2
    yield Check(
        keys or [{name: row[name] for name in terms.key} for row in rows], [uniqueness(terms)]
    )


def compare_with_published(lake: Lake, settings: Settings, stats: Stats) -> Iterator[Check]:
    if not (manifest := release.current(lake.corpus)):
        return
    then, limits = manifest["tables"], settings.validation
    published = Stats.read(lake.corpus, then["stats"])
    yield from checks.coverage(stats, published, limits)
    if then["withdrawals"] == lake.corpus.version("withdrawals"):
        yield checks.size_drift(stats, published, limits, settings.langs)
    if all(
        manifest["settings"][block] == settings.remembered()[block] for block in ["match", "curate"]
    ):
        realigned = then["lexicons"] != lake.corpus.version("lexicons")
        yield checks.selection_drift(stats, published, limits, realigned)


def run(lake: Lake, settings: Settings) -> None:
    corpus, stats = lake.corpus, Stats.read(lake.corpus)
    tables = ["documents", "section_pairs", "candidates"]
    everything = [
        *(check for table in tables for check in screen(lake.read(table), contract(table))),
        *checks.books(stats, sum(file.rows for file in corpus.files("candidates"))),
        *compare_with_published(lake, settings, stats),
    ]
    result = verdict.write(corpus, lake.run.name, judge(everything), lake.run.accept)
    if not verdict.allows_publishing(corpus):
        names = ", ".join(failure["name"] for failure in verdict.failures(result))
        raise RefusedError(
            f"validation refused the corpus ({names}). What was published is unchanged. "
            f"See {verdict.place(corpus).address}; --accept publishes it all the same"
        )


if __name__ == "__main__":
    from bipat.cli import submit

    submit("run", "validate")
