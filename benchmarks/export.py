"""Time and memory of `bipat export` and `bipat dataset`, and the quality of split claims.

    python -m benchmarks.export speed CORPUS [--formats moses,tmx] [--repeat 3]
    python -m benchmarks.export dataset CORPUS
    python -m benchmarks.export clauses CORPUS [--show 20]

`speed` and `dataset` run on CORPUS and on a copy that has a tenth of its publications.
"""

import argparse
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import bipat
from benchmarks.meter import BIPAT, Cost, hardware, measure
from bipat.align.lexicon import Lexicon
from bipat.corpus import configuration, release, sql
from bipat.corpus.corpus import Corpus
from bipat.corpus.run import Run
from bipat.dataset.clauses import Clause, split_claims
from bipat.dataset.recipe import CLAIM_LIMIT
from bipat.export.selection import Langs, Selection

DUCKDB_COPY = """
import sys, duckdb
rows = duckdb.read_parquet(sys.argv[1] + "/parquet/**/*.parquet").select("src, tgt")
rows.write_csv(sys.argv[2], sep="\\t", header=False)
"""
DATASETS = {
    "all of train": "",
    "the paper's sizes": "--by section --train 500000 --devtest 2000 --pool all",
    "split claims": "--split-claims --max-tokens 40",
}
# Not the rule that the splitter goes by, so that it can disagree.
SIGNS = re.compile(r"""\((?:[ ,;/'′"–.-]|[A-Za-z]{0,2}\d{1,4}[a-z]?(?!\d))+\)""")


def tenth_of(corpus: Path, folder: Path) -> Path:
    """It has a file for each of the corpus's."""
    published, small = bipat.open(corpus), Corpus(str(folder))
    settings = configuration.load([published.manifest["settings"]])
    small.remember(settings.remembered())
    small.create_tables()
    for table in ["pairs", "documents", "families", "lexicon", "lexicons"]:
        is_sampled = table in ("pairs", "documents", "families")
        column = "src_ucid" if table == "pairs" else "ucid"
        where = f"WHERE md5_number({column}) % 10 = 0" if is_sampled else ""
        staged = []
        for file in published.corpus.files(table, published.version(table)):
            rows = sql.connect(published.corpus, {table: [file]}).sql(f"FROM {table} {where}")
            staged += small.stage(table.replace("pairs", "candidates"), rows.to_arrow_table())
        small.change(staged)
    release.publish(small, Run("publish"), settings)
    return folder


def best(command: list[str | Path], out: Path, repeat: int) -> Cost:
    costs = []
    for _ in range(repeat):
        costs.append(measure([*command, out]))
        shutil.rmtree(out) if out.is_dir() else out.unlink()
    return min(costs)


def compare(corpus: Path, commands: dict[str, list[str]], repeat: int) -> None:
    print(hardware())
    with tempfile.TemporaryDirectory() as scratch:
        for each in [tenth_of(corpus, Path(scratch, "tenth")), corpus]:
            print(f"{bipat.open(each).manifest['pairs']:,} pairs")
            for name, words in commands.items():
                command = [each if word == "CORPUS" else word for word in words]
                cost = best(command, Path(scratch, "out"), repeat)
                print(f"  {name:18} {cost} {cost.peak_bytes / 2**20:6.0f} MiB", flush=True)


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def share(self) -> float:
        return self.part / self.whole

    def __str__(self) -> str:
        return f"{self.share:.1%} of {self.whole:,}"


class ClauseFigures(NamedTuple):
    claims: int
    clauses: list[Clause]
    words_kept: Share
    agreeing: Share  # of the clauses that have a reference sign
    agreeing_blind: Share  # the same if the splitter cannot see the signs


def signs(text: str) -> set[str]:
    return {number for bracket in SIGNS.findall(text) for number in re.findall(r"\d+", bracket)}


def masked(text: str) -> str:
    return SIGNS.sub(lambda bracket: re.sub(r"\d", "0", bracket[0]), text)


def unmasked(part: str, whole: str) -> str:
    start = masked(whole).index(part)
    return whole[start : start + len(part)]


def agreeing(clauses: list[Clause]) -> Share:
    both = [(signs(clause.src), signs(clause.tgt)) for clause in clauses]
    return Share(sum(a == b for a, b in both if a or b), sum(bool(a or b) for a, b in both))


def clause_figures(corpus: Path, langs: str) -> ClauseFigures:
    is_long = f"section = 'claims' AND greatest(src_tokens, tgt_tokens) > {CLAIM_LIMIT}"
    selection = Selection(bipat.open(corpus), Langs(*langs.split("-")), is_long)
    texts = selection.db.sql("SELECT src, tgt FROM selected ORDER BY pair_id").fetchall()
    claims = [Clause(number, *pair) for number, pair in enumerate(texts)]
    lexicon = Lexicon.from_arrow(selection.lexicon())
    clauses = split_claims(claims, lexicon, CLAIM_LIMIT)
    hidden = [Clause(k, masked(a), masked(b)) for k, a, b in claims if signs(a) == signs(b)]
    blind = [
        Clause(k, unmasked(a, claims[k].src), unmasked(b, claims[k].tgt))
        for k, a, b in split_claims(hidden, lexicon, CLAIM_LIMIT)
    ]
    words = Share(*(sum(len(each.tgt.split()) for each in texts) for texts in (clauses, claims)))
    return ClauseFigures(len(claims), clauses, words, agreeing(clauses), agreeing(blind))


def show_clauses(corpus: Path, sample: int) -> None:
    for langs in bipat.open(corpus).langs:
        found = clause_figures(corpus, langs)
        print(
            f"{langs}: {found.claims} claims, {len(found.clauses)} clauses, words kept "
            f"{found.words_kept}; signs agree in {found.agreeing}, blind in {found.agreeing_blind}"
        )
        for clause in random.Random(0).sample(found.clauses, min(sample, len(found.clauses))):
            print(f"  {clause.src}\n  {clause.tgt}\n")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=["speed", "dataset", "clauses"])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--formats", default="moses,tmx,jsonl,parquet,pattr,terms")
    parser.add_argument("--repeat", type=int, default=1, help="the quickest run counts")
    parser.add_argument("--show", type=int, default=0, help="clauses to print")
    options = parser.parse_args()
    if options.what == "clauses":
        return show_clauses(options.corpus, options.show)
    if options.what == "speed":
        commands = {"DuckDB COPY": [sys.executable, "-c", DUCKDB_COPY, "CORPUS"]}
        for form in options.formats.split(","):
            commands[form] = [*BIPAT, "export", "CORPUS", "--format", form, "--out"]
    else:
        commands = {
            name: [*BIPAT, "dataset", "CORPUS", "--langs", "de-en", *words.split(), "--out"]
            for name, words in DATASETS.items()
        }
    return compare(options.corpus, commands, options.repeat)


if __name__ == "__main__":
    main()
