"""From parallel text to a model's folder."""

import json
import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from bipat.errors import BipatError
from bipat.mt import kneser_ney, parts, phrases, text
from bipat.mt.alignment import align
from bipat.mt.extraction import LONGEST
from bipat.mt.files import common_length, lines_of, new_folder, part_file, write_lines
from bipat.mt.model import FORMS, Description, Model, ngram_folder, table_folder
from bipat.mt.parts import Piece, Spread, part_path

SHARD_BYTES = 40_000_000  # of text that is aligned together
PIECE_BYTES = 8_000_000  # of text that one task extracts from
POOLED = "pooled"


@dataclass(frozen=True)
class Training:
    order: int = 5
    max_words: int = 200  # a longer pair serves only the language model
    mixture: bool = False
    tokenized: bool = False
    seed: int = 1


class Prepared(NamedTuple):
    pairs: list[tuple[int, int]]  # of each task: all, and those with links
    forms: Counter[str]


def train(
    tasks: Sequence[Path],
    langs: Sequence[str],
    out: Path,
    training: Training,
    spread: Spread = parts.here,
    progress: Callable[[str], None] = lambda message: None,
    monolingual: Sequence[Path] = (),
    aligned: bool = False,
) -> Model:
    """Tasks are pooled. A mixture has tables and a language model for each, and pools the rest."""
    sides = {"source": langs[0], "target": langs[1]} | ({"links": "align"} if aligned else {})
    files = [{side: part_file(task, "train", end) for side, end in sides.items()} for task in tasks]
    with new_folder(out) as folder:
        work = folder / "work"
        extra = [{"target": path} for path in monolingual]
        prose = deal(extra, PIECE_BYTES, work / "extra") if extra else []
        progress("Aligning words")
        shards = deal(files, SHARD_BYTES, work / "shards")
        prepared = spread(partial(prepare, langs, training, work / "pairs"), shards)
        pairs, kept = np.sum([each.pairs for each in prepared], axis=0).T
        for task in compress(tasks, kept == 0):
            raise BipatError(f"{task} has no pair with 1 to {training.max_words} words a side")
        progress(f"Aligned {kept.sum():,} of {pairs.sum():,} pairs")
        own = [sorted(work.glob(f"pairs/{number}/*")) for number in range(len(tasks))]
        pooled = [path for paths in own for path in paths]
        texts = own if training.mixture else [pooled]
        tables = {str(number): paths for number, paths in enumerate(own) if training.mixture}
        for name, paths in (tables | {POOLED: pooled}).items():
            progress(f"Scoring phrases ({tasks[int(name)].name if name in tables else POOLED})")
            phrases.estimate(packed(paths), table_folder(folder, name), work / "step", spread)
            shutil.rmtree(work / "step")
        if prose:
            prepared += spread(partial(prepare, langs, training, work / "prose"), prose)
            texts = [*texts, sorted(work.glob("prose/*/*"))]
        for number, paths in enumerate(texts):
            progress(f"Estimating language model {number + 1} of {len(texts)}")
            listed = ngram_folder(folder, number)
            kneser_ney.estimate(packed(paths), training.order, listed, work / "step", spread)
            shutil.rmtree(work / "step")
        shutil.rmtree(work)

        forms = text.usual_forms(sum((each.forms for each in prepared), Counter[str]()))
        write_lines(folder / FORMS, [json.dumps(forms, ensure_ascii=False)])
        scores = dict.fromkeys(tables or [POOLED], phrases.SCORES)
        orders = [training.order] * len(texts)
        Model.create(
            folder, Description([*langs], training.tokenized, LONGEST, scores, POOLED, orders)
        )
    return Model(out)


def deal(tasks: list[dict[str, Path]], shard_bytes: int, out: Path) -> list[Path]:
    """Give each shard its share of every task, in a folder with a file for each task."""
    sizes, lengths = 0, []
    for files in tasks:
        counts = []
        for path in files.values():
            seen = Counter(map(len, lines_of(path)))
            counts.append(seen.total())
            sizes += sum(size * count for size, count in seen.items())
        lengths.append(common_length(list(files.values()), counts))
    shards = [out / str(shard) for shard in range(min(1 + sizes // shard_bytes, max(lengths)))]
    for task, (files, length) in enumerate(zip(tasks, lengths, strict=True)):
        lines = {side: lines_of(path) for side, path in files.items()}
        for number, shard in enumerate(shards):
            share = len(range(number, length, len(shards)))
            rows = {
                side: pa.array(islice(each, share), pa.string()) for side, each in lines.items()
            }
            parts.write(part_path(shard, task), pa.table(rows), compression="lz4")
    return shards


def prepare(langs: Sequence[str], training: Training, out: Path, shard: Path) -> Prepared:
    """Tokenise a shard and align what is parallel, all tasks together."""
    tasks = list(parts.read_all(shard))
    columns = pa.concat_tables(tasks).to_pydict()
    forms = Counter[str]()
    for side, lang in zip(("source", "target"), langs, strict=True):
        if side not in columns:
            continue
        if training.tokenized:
            columns[side] = list(map(text.protect, text.at_blanks(columns[side])))
            continue
        tokens = text.tokenise(columns[side], lang, side == "target")
        forms = text.count_forms(tokens) if side == "target" else forms
        columns[side] = [text.protect(map(str.lower, each)) for each in tokens]
    if "links" in columns:
        columns["links"] = list(
            map(checked, columns["source"], columns["target"], columns["links"])
        )
    elif "source" in columns:
        columns["links"] = links_of(columns["source"], columns["target"], training)

    rows, counts = pa.table(columns), []
    for task, size in enumerate(map(len, tasks)):
        own, rows = rows[:size], rows[size:]
        step = 1 + size // (1 + 4 * own.nbytes // PIECE_BYTES)
        for start in range(0, size, step):
            parts.write(out / str(task) / f"{shard.name:0>6}-{start:09}", own[start : start + step])
        counts.append((size, sum(map(bool, own["links"].to_pylist())) if "links" in columns else 0))
    return Prepared(counts, forms)


def links_of(sources: list[str], targets: list[str], training: Training) -> list[str]:
    fit = [
        at
        for at, pair in enumerate(zip(sources, targets, strict=True))
        if all(side and side.count(" ") < training.max_words for side in pair)
    ]
    links = [""] * len(sources)
    if fit:
        found = align([sources[at] for at in fit], [targets[at] for at in fit], training.seed)
        for at, each in zip(fit, found, strict=True):
            links[at] = each
    return links


def checked(source: str, target: str, links: str) -> str:
    places = [set(map(str, range(len(words)))) for words in text.at_blanks([source, target])]
    for link in links.split():
        i, _, j = link.partition("-")
        if i not in places[0] or j not in places[1]:
            raise BipatError(
                f"train.align has the link {link} for a pair without it: {source[:60]}"
            )
    return " ".join(dict.fromkeys(links.split()))


def packed(paths: list[Path]) -> list[Piece]:
    pieces: list[Piece] = [[]]
    for path in paths:
        if sum(each.stat().st_size for each in pieces[-1]) > 0.75 * PIECE_BYTES:
            pieces.append([])
        pieces[-1].append(path)
    return pieces
