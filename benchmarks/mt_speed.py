"""CPU time of decoding, MERT and phrase scoring, beside Moses's tools.

    BIPAT_TEST_DATA=... python -m benchmarks.mt_speed WORK_DIR --moses BIN [--pairs N] [PART...]

BIN holds moses2, extractor, mert, extract-lex, extract, score and consolidate. Start-up is the
same command on a single line, and is taken off; Spark's start is not. The pairs for scoring are
synthetic: copies of the real aligned claims, each with its own spelling of the rarer words.
"""

import argparse
import os
import resource
import shlex
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.meter import BIPAT, hardware, measure
from bipat.mt.evaluation import Scoring
from bipat.mt.files import lines_of, write_lines
from bipat.mt.mert import optimise
from bipat.mt.model import Model
from bipat.mt.moses import read_weights
from bipat.mt.nbest import read_nbest
from bipat.mt.tuning import Pool, Tuning

COPIES = 3  # of the test set, for steadier times
RARE, LESS_RARE, SPELLINGS = 5, 100, 20


def seconds(*commands: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for command in commands:
        done = subprocess.run(command, shell=True, capture_output=True, text=True)
        if done.returncode:
            raise SystemExit(f"{command} failed:\n{done.stderr[-2000:]}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def decoding(claims: Path, options: argparse.Namespace) -> None:
    sources, meant = (list(lines_of(claims / f"test.{lang}")) for lang in ("de", "en"))
    write_lines(Path("many"), sources * COPIES)
    write_lines(Path("one"), ["ein"])
    words = COPIES * sum(len(line.split()) for line in sources)
    seconds("bipat convert model --out exported", "bipat translate model < one")
    moses = "cd exported && moses2 -f moses.ini -threads 1 -search-algorithm 1"
    for pops in (400, 100, 25):
        ours, theirs = (
            f"bipat translate model --pop-limit {pops}",
            f"({moses} -cube-pruning-pop-limit {pops})",
        )
        for name, command in {"bipat": ours, "moses2": theirs}.items():
            start_up = seconds(f"{command} < one")
            spent = seconds(f"{command} < many > said") - start_up
            said = list(lines_of(Path("said")))
            bleu, _ = Scoring(tokenized=True).score("bleu", said, meant * COPIES)
            speed = f"{words / spent:7,.0f} words a second"
            print(f"{name:6} {pops:3} pops: BLEU {bleu:.2f}, {speed}, start-up {start_up:.1f} s")


def tuning(claims: Path, options: argparse.Namespace) -> None:
    meant = list(lines_of(claims / "dev.en"))
    write_lines(Path("source"), lines_of(claims / "dev.de"))
    seconds("bipat translate model --weights untuned --nbest 400 < source > lists")
    lists, features = read_nbest(Path("lists"))
    write_lines(Path("ref"), meant)
    write_lines(Path("few"), list(lines_of(Path("lists")))[:5])
    write_lines(Path("ref1"), meant[:1])
    write_lines(Path("init"), (" ".join([value] * features.width) for value in "101"))
    small = "bipat tune --rounds 1 --lists few --ref ref1"
    seconds(small)
    ours = seconds("bipat tune --rounds 1 --lists lists --ref ref > ours") - seconds(small)
    files = "--scfile scores --ffile features"
    reading = seconds(f"extractor {files} -r ref -n lists")
    theirs = seconds(f"mert {files} --ifile init -d {features.width} -n 20 -r 1")
    pool = Pool([meant], features.width)
    named = read_weights(list(lines_of(Path("ours"))), Path("ours"))
    reached = [
        pool.add(lists, each)
        for each in (features.vector(named, "ours"), np.loadtxt("weights.txt"))
    ]
    print(f"MERT on {len(lists.text):,} translations, 20 restarts")
    print(f"bipat  BLEU {100 * reached[0]:.2f}, {ours:.1f} s with reading the lists")
    print(f"mert   BLEU {100 * reached[1]:.2f}, {theirs:.1f} s, and {reading:.1f} s for extractor")
    for name, reach in {"without bounds": np.inf, "as in tuning a model": Tuning.reach}.items():
        start = (
            Model(Path("model")).weights("untuned") if reach < np.inf else np.ones(features.width)
        )
        problem = pool.candidates(), start
        optimise(*problem, np.random.default_rng(1), 0, reach)  # loads the kernels
        before = time.process_time()
        found = optimise(*problem, np.random.default_rng(1), reach=reach)
        spent = time.process_time() - before
        print(
            f"bipat's search alone, {name}: BLEU {100 * problem[0].bleu(found):.2f}, {spent:.1f} s"
        )


def generate(claims: Path, pairs: int) -> None:
    for end in ("de", "en", "align"):
        lines = [line.split() for line in lines_of(claims / f"train.{end}")]
        counts = Counter(word for line in lines for word in line)

        def spelt(word: str, copy: int) -> str:
            if end == "align" or counts[word] > LESS_RARE:  # noqa: B023
                return word
            return f"{word}{copy if counts[word] <= RARE else copy % SPELLINGS}"  # noqa: B023

        copies = (divmod(number, len(lines)) for number in range(pairs))
        text = (" ".join(spelt(word, copy) for word in lines[at]) for copy, at in copies)
        write_lines(Path("task", f"train.{end}"), text)


def scoring(claims: Path, options: argparse.Namespace) -> None:
    """bipat also makes a unigram model and the reordering scores, which Moses is spared."""
    generate(claims, options.pairs)
    train = ["train", "--langs", "de-en", "--aligned", "--order", "1", "--master", "local[1]"]
    measure([*BIPAT, *train, claims, "--out", "warm"])
    cost = measure([*BIPAT, *train, "task", "--out", "trained"])
    size = sum(path.stat().st_size for path in Path("trained").rglob("*"))
    print(
        f"bipat  {options.pairs:,} pairs: {cost.cpu_seconds:.0f} s, "
        f"{cost.peak_bytes / 1e9:.1f} GB of memory, {size / 1e9:.1f} GB on disk",
        flush=True,
    )
    if not options.moses:
        return
    text, sort = "task/train.en task/train.de task/train.align", "LC_ALL=C sort -S 1G -T ."
    theirs = seconds(
        f"extract-lex {text} lex.f2e lex.e2f",
        f"extract {text} pairs 7 orientation --model wbe-msd",
        f"{sort} pairs -o pairs && score pairs lex.f2e direct",
        f"{sort} pairs.inv -o pairs.inv && score pairs.inv lex.e2f inverse --Inverse",
        f"{sort} inverse -o inverse && consolidate direct inverse table",
    )
    rows = sum(1 for _ in lines_of(Path("table")))
    print(f"Moses  {theirs:.0f} s, {rows:,} phrase pairs: {theirs / cost.cpu_seconds:.1f}x")


def main() -> None:
    parts = {part.__name__: part for part in (decoding, tuning, scoring)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("work", type=Path, help="a million pairs may need 80 GB here")
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--moses", type=Path, help="without it, only bipat's scoring is timed")
    parser.add_argument("--pairs", type=int, default=1_000_000)
    options = parser.parse_intermixed_args()
    claims = Path(os.environ["BIPAT_TEST_DATA"], "mt", "claims-de-en").absolute()
    folders = [Path(BIPAT[0]).parent, *([options.moses.absolute()] if options.moses else [])]
    os.environ["PATH"] = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    print(hardware())
    with tempfile.TemporaryDirectory(dir=options.work.absolute()) as work:
        os.chdir(work)
        seconds(f"bipat convert {shlex.quote(str(claims / 'tuned.ini'))} --langs de-en --out model")
        for name in (options.parts or parts) if options.moses else ["scoring"]:
            parts[name](claims, options)


if __name__ == "__main__":
    main()
