"""CPU time of the whole `bipat align` process beside `hunalign -batch`, on one core.

    BIPAT_TEST_DATA=... python -m benchmarks.align_speed WORK_DIR --hunalign PATH

The text is synthetic: real EP claims, re-lettered so that they do not repeat. Each copy of a grant
gets its own cipher for digits and rare words, and one of twenty for less rare ones, the same in
both languages. Lengths, function words and cognates stay, and the vocabulary grows without end.
Claims are then dropped and merged as in the `noisy` test. hunalign is given tokenised text.
"""

import argparse
import random
import re
import resource
import statistics
import string
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from subprocess import DEVNULL

import numpy as np

from benchmarks.align_accuracy import data_folder, tool

LANGS = ["de", "en"]
BIPAT = str(Path(sys.executable).with_name("bipat"))
WORD = re.compile(r"[^\W\d_]+")
PLAIN = string.ascii_lowercase + string.ascii_uppercase
RARE, LESS_RARE = 0xE000, 0xE100  # private code points stand for the letters of such words


def marked_grants(data: Path) -> list[np.ndarray]:
    """Each grant as UTF-16 code units: a claim a line, a tab between its languages."""
    grants = tool(data, "make_claims_gold").read_grants(
        data / "patents/claims.de-en-fr.tsv", *LANGS
    )
    texts = ["\n".join(map("\t".join, claims)) for claims in grants.values()]
    spread = Counter(word for text in texts for word in set(WORD.findall(text.lower())))

    def mark(word: re.Match[str]) -> str:
        grants_with_it = spread[word[0].lower()]
        base = RARE if grants_with_it == 1 else LESS_RARE if grants_with_it <= 5 else 0
        return "".join(chr(base + ord(c)) if c in PLAIN else c for c in word[0])

    return [np.frombuffer(WORD.sub(mark, text).encode("utf-16-le"), "<u2") for text in texts]


def claims(data: Path, rng: random.Random) -> Iterator[tuple[str, str]]:
    grants, table = marked_grants(data), np.arange(0x10000, dtype="<u2")
    while True:
        for base, source in [(RARE, rng), (LESS_RARE, random.Random(rng.randrange(20)))]:
            letters = "".join(source.sample(string.ascii_lowercase, 26))
            table[[base + ord(c) for c in PLAIN]] = list(map(ord, letters + letters.upper()))
        table[ord("1") : ord("9") + 1] = rng.sample(range(ord("1"), ord("9") + 1), 9)
        for line in table[rng.choice(grants)].tobytes().decode("utf-16-le").split("\n"):
            src, tgt = line.split("\t")
            yield src, tgt


def generate(data: Path, folder: Path, sentences: int, size: int) -> tuple[int, float]:
    """Write documents of about `size` sentences a side. Gives the count and the distinct share."""
    gold, rng = tool(data, "make_claims_gold"), random.Random(size)
    source, distinct, written = claims(data, rng), set[int](), 0
    folder.mkdir(parents=True)
    while written < sentences:
        beads = gold.damage(list(islice(source, round(size / 0.88))), rng)
        gold.write(folder / f"{written:08}", LANGS, [beads], [0])
        lines = [line for src, _ in beads for line in src]
        distinct.update(map(hash, lines))
        written += len(lines)
    return written, len(distinct) / written


def cpu_seconds(*command: str | Path, folder: Path | None = None) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, cwd=folder, stdout=DEVNULL, stderr=DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run_hunalign(binary: Path, texts: Path, out: Path, names: list[str]) -> float:
    """Only hunalign itself is timed, not tokenising for it or turning its ladders into beads."""
    out.mkdir()
    for file in (f"{name}.{lang}" for name in names for lang in LANGS):
        lines = (texts / file).read_text("utf-8").lower().split("\n")
        tokenised = (" ".join(re.findall(r"\w+|\S", line)) for line in lines)
        (out / file).write_text("\n".join(tokenised), "utf-8")
    jobs = ("\t".join(f"{out / name}.{end}" for end in [*LANGS, "ladder"]) for name in names)
    (out / "jobs").write_text("\n".join(jobs) + "\n")
    (out / "empty").touch()
    seconds = cpu_seconds(binary.resolve(), "-batch", "empty", "jobs", folder=out)  # it litters
    for ladder in out.glob("*.ladder"):
        rungs = [[int(n) for n in line.split()[:2]] for line in ladder.read_text().splitlines()]
        beads = (f"{[*range(i, k)]}:{[*range(j, m)]}\n" for (i, j), (k, m) in pairwise(rungs))
        ladder.with_suffix(".beads").write_text("".join(beads))
    return seconds


def start_up(work: Path) -> None:
    src, tgt = work / "short.de", work / "short.en"
    src.write_text("Die Pumpe (1) hat einen Rotor (2). Der Rotor (2) dreht sich.\n" * 3)
    tgt.write_text("The pump (1) has a rotor (2). The rotor (2) turns.\n" * 3)
    ours = (BIPAT, "align", src, tgt, "--langs", "de-en")
    cpu_seconds(*ours)  # compiles the kernels
    imports = (sys.executable, "-c", "import numba, pyarrow")
    runs = [(cpu_seconds(*ours), cpu_seconds(*imports)) for _ in range(9)]
    short, floor = map(statistics.median, zip(*runs, strict=True))
    print(f"two short files: {short:.2f} s, {short / floor:.2f}x importing numba and pyarrow")


def compare(data: Path, work: Path, count: int, hunalign: Path | None, share: float) -> None:
    texts, gold, ours, theirs = (work / name for name in ("texts", "gold", "bipat", "hunalign"))
    options = ["--langs", "-".join(LANGS), "--lines", "--format", "beads", "--out", str(ours)]
    speeds = {ours: count / cpu_seconds(BIPAT, "align", texts, texts, *options)}
    gold.mkdir()
    sample = sorted(texts.glob("*.gold"))[:: round(1 / share)]
    names = [file.rename(gold / file.name).stem for file in sample]
    if hunalign:
        lines = sum((texts / f"{name}.{LANGS[0]}").read_bytes().count(b"\n") for name in names)
        speeds[theirs] = lines / run_hunalign(hunalign, texts, theirs, names)
    for out, speed in speeds.items():
        f1 = tool(data, "score_alignment").score(gold, out)["pairs"].f1
        ratio = speeds[ours] / speed
        print(
            f"  {out.name:8} {speed:7,.0f} a second, {ratio:4.1f}x bipat's time, F1 {f1:.3f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("work", type=Path, help="a folder with 2 GB free for a million sentences")
    parser.add_argument("--hunalign", type=Path, help="its binary; without it, bipat runs alone")
    parser.add_argument("--sentences", type=int, default=1_000_000, help="in each language")
    parser.add_argument("--sizes", type=int, nargs="*", default=[15, 150, 2000])
    parser.add_argument(
        "--sample",
        type=float,
        default=1.0,
        help="the share of the documents that hunalign gets, and that F1 is measured on;\n"
        "it aligns each alone, so its speed does not depend on their number",
    )
    args, data = parser.parse_args(), data_folder()
    with tempfile.TemporaryDirectory(dir=args.work.resolve()) as work:
        start_up(Path(work))
    for size in args.sizes:
        with tempfile.TemporaryDirectory(dir=args.work.resolve()) as work:
            count, distinct = generate(data, Path(work, "texts"), args.sentences, size)
            print(f"{size} a document: {count:,} sentences a side, {distinct:.1%} distinct")
            compare(data, Path(work), count, args.hunalign, args.sample)


if __name__ == "__main__":
    main()
