"""Time and memory of each command but `build` and those of translation, and of the Python API.

    python -m benchmarks.commands CORPUS... [--only WORD,WORD]

They run on a copy of each corpus. Those that read text get up to 100,000 of its de-en pairs.
"""

import argparse
import os
import shlex
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import bipat
from benchmarks.meter import BIPAT, hardware, measure

TEXT_PAIRS = 100_000
COMMANDS = {
    "--help": "--help",
    "runs": "runs corpus",
    "explain": "explain corpus {ucid}",
    "search": "search corpus {word}",
    "review": "review corpus --out out/review.xlsx",
    **{
        f"export {form}": f"export corpus --format {form} --out out"
        for form in ["moses", "tmx", "jsonl", "parquet", "pattr", "terms"]
    },
    "dataset": "dataset corpus --langs de-en --by section --out out",
    "align": "align text.de text.en --langs de-en --lines --out out/pairs.tsv",
    "align --corpus": "align text.de text.en --langs de-en --lines --corpus corpus --out out/tsv",
    "segment": "segment text.de --lang de",
    "chemicals": "chemicals text.en --lang en",
    "Python: table": "bipat.open('corpus').table('pairs', ['src', 'tgt'], section='title')",
    "Python: connect": "bipat.open('corpus').connect().sql('SELECT avg(score) FROM pairs').show()",
    "run chemicals": "run chemicals --out corpus",
    "run domains": "run domains --out corpus",
    "classify": "classify corpus text.en --lang en",
    "withdraw": "withdraw corpus {ucid} --set repeat_requested_jobs=false",
    "restore": "restore corpus {run}",
    "clean": "clean corpus --set clean.keep_runs=1",
}


def link_or_copy(source: str, target: str) -> None:
    """Data files never change."""
    is_near = Path(source).stat().st_dev == Path(target).parent.stat().st_dev
    (os.link if is_near and source.endswith(".parquet") else shutil.copy)(source, target)


def prepare(corpus: Path) -> dict[str, str]:
    """In the working folder. Gives what the commands' gaps are filled with."""
    shutil.copytree(corpus, "corpus", symlinks=True, copy_function=link_or_copy)
    published = bipat.open("corpus")
    query = f"SELECT src, tgt, src_ucid FROM pairs WHERE lang_pair = 'de-en' LIMIT {TEXT_PAIRS}"
    src, tgt, ucids = zip(*published.connect("pairs").sql(query).fetchall(), strict=True)
    Path("text.de").write_text("\n".join(src), "utf-8")
    Path("text.en").write_text("\n".join(tgt), "utf-8")
    print(f"{published.manifest['pairs']:,} pairs, {len(src):,} of them as text")
    return {"ucid": ucids[0], "word": max(src[0].split(), key=len), "run": published.run}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=lambda name: Path(name).resolve())
    parser.add_argument("--only", default="", help="those whose name begins with one of these")
    options = parser.parse_args()
    print(hardware())
    for corpus in options.corpora:
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            gaps = prepare(corpus)
            for name, line in COMMANDS.items():
                if not name.startswith(tuple(options.only.split(","))):
                    continue
                Path("out").mkdir()
                if name.startswith("Python"):
                    cost = measure([sys.executable, "-c", f"import bipat; {line}"])
                else:
                    cost = measure([*BIPAT, *(word.format(**gaps) for word in shlex.split(line))])
                print(f"  {name:16}{cost} {cost.peak_bytes >> 20:6} MiB", flush=True)
                shutil.rmtree("out")


if __name__ == "__main__":
    main()
