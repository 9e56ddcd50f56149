"""What a week costs beside a full build.

    python -m benchmarks.collection BASE --documents 200000 --archive-size 1000
    python -m benchmarks.collection WEEK --documents 202000 --skip 200000 --archive-size 1000
    python -m benchmarks.incremental BASE WEEK

The fixed cost is that of a build of the 35 example patents, in which every job runs.
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.meter import BIPAT, Cost, hardware, measure

EXAMPLES = Path(__file__).parent.parent / "examples" / "marec"


def build(name: str, corpus: Path, *inputs: Path) -> Cost:
    cost = measure([*BIPAT, "build", *inputs, "--out", corpus, "--json"])
    summary = json.loads(cost.output)
    print(f"{name:12}{cost}\n    {summary['counts']}\n    {summary['timings']}", flush=True)
    return cost


def compare(base: Path, week: Path, scratch: Path) -> None:
    print(hardware())
    build("warm-up", scratch / "warm", EXAMPLES)
    fixed = build("fixed cost", scratch / "small", EXAMPLES)
    full = build("full", scratch / "corpus", base)
    added = build("one week", scratch / "corpus", base, week)
    build("nothing new", scratch / "corpus", base, week)
    for name in ["seconds", "cpu_seconds"]:
        floor, whole, part = (getattr(cost, name) for cost in (fixed, full, added))
        print(f"Beyond the fixed cost, in {name}: {(part - floor) / (whole - floor):.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path)
    parser.add_argument("week", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare(args.base, args.week, Path(folder))
