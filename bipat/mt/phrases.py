"""A phrase table with Moses's four scores and its `wbe-msd-bidirectional-fe` reordering."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa

from bipat.mt import parts
from bipat.mt.bitext import Bitext
from bipat.mt.extraction import extract
from bipat.mt.model import ORIENTATIONS
from bipat.mt.parts import Piece, Spread, column, matrix, part_path
from bipat.mt.words import pair_keys, span_keys

SCORES = 4
SMOOTHING = 0.5  # added to the count of each orientation

# Each set of up to eight places, as a byte, by its rank among them as sorted lists.
_SET_RANKS = np.argsort(
    sorted(range(256), key=lambda bits: [at for at in range(8) if bits >> at & 1])
).astype(np.uint8)


def estimate(pieces: Sequence[Piece], out: Path, work: Path, spread: Spread) -> None:
    """Pieces have `source`, `target` and `links`."""
    job = Estimation(len(pieces), work, out)
    numbered, buckets = list(enumerate(pieces)), range(job.buckets)
    spread(job.count_links, numbered)
    spread(partial(parts.add_up, work / "links"), buckets)
    spread(job.extract, numbered)
    spread(partial(parts.add_up, work / "targets"), buckets)
    spread(job.score, buckets)


def merged(rows: pa.Table) -> pa.Table:
    """One row for each phrase pair and alignment."""
    pairs = pair_keys(column(rows, "key"), column(rows, "target_key"))
    group, first = parts.groups(pair_keys(pairs, column(rows, "links")))
    turns = parts.sums(group, column(rows, "turns"))
    return rows.drop_columns("turns").take(first).append_column("turns", matrix(turns))


def likeliest(group: np.ndarray, counts: np.ndarray, links: np.ndarray) -> np.ndarray:
    """The row of each group's most frequent alignment. Ties fall as in Moses."""
    ranks = _SET_RANKS[links.view(np.uint8)].view(">u8")
    order = np.lexsort((ranks, counts, group))
    return order[np.diff(group[order], append=-1) != 0]


def transposed(links: np.ndarray) -> np.ndarray:
    grids = np.unpackbits(links.view(np.uint8), bitorder="little").reshape(-1, 8, 8)
    return np.packbits(grids.transpose(0, 2, 1).ravel(), bitorder="little").view(np.uint64)


@dataclass
class Estimation:
    buckets: int
    work: Path
    out: Path

    def count_links(self, numbered: tuple[int, Piece]) -> None:
        number, piece = numbered
        keys = Bitext.of(parts.read_piece(piece)).link_keys()
        parts.tally(
            keys, np.ones((len(keys), 1), np.int64), self.buckets, self.work / "links", number
        )

    def extract(self, numbered: tuple[int, Piece]) -> None:
        number, piece = numbered
        text = Bitext.of(parts.read_piece(piece))
        pairs = extract(text, *text.lexical_weights(parts.tallied(self.work / "links")))
        source, target = (
            [pairs[f"{side}_{edge}"].astype(np.int64) for edge in ("start", "end")]
            for side in ("source", "target")
        )
        turns, each = np.zeros((len(pairs), ORIENTATIONS), np.int32), np.arange(len(pairs))
        turns[each, pairs["backward"]] = turns[each, 3 + pairs["forward"]] = 1
        keys, target_keys = (
            span_keys(text.source.keys, *source),
            span_keys(text.target.keys, *target),
        )
        rows = {
            "key": keys,
            "target_key": target_keys,
            "source": text.source.text(*source),
            "target": text.target.text(*target),
            "turns": matrix(turns),
            **{name: pairs[name] for name in ("links", "source_weight", "target_weight")},
        }
        distinct, path = merged(pa.table(rows)), part_path(self.work / "pairs", number)
        parts.scatter(distinct, column(distinct, "key"), self.buckets, path)
        ones = np.ones((len(pairs), 1), np.int64)
        parts.tally(target_keys, ones, self.buckets, self.work / "targets", number)

    def score(self, bucket: int) -> None:
        rows = merged(parts.gather(self.work / "pairs", bucket))
        keys, target_keys, links = (column(rows, name) for name in ("key", "target_key", "links"))
        counts = column(rows, "turns")[:, :3].sum(axis=1)
        group, forward = parts.groups(pair_keys(keys, target_keys))
        backward = forward.copy()
        rivals = np.flatnonzero(np.bincount(group)[group] > 1)
        for chosen, grids in ((forward, links[rivals]), (backward, transposed(links[rivals]))):
            best = rivals[likeliest(group[rivals], counts[rivals], grids)]
            chosen[group[best]] = best

        turns = parts.sums(group, column(rows, "turns"))
        together = turns[:, :3].sum(axis=1)
        source = parts.groups(keys[forward])[0]
        of_source = np.bincount(source, together)[source]
        of_target = parts.tallied(self.work / "targets").totals(target_keys[forward])[:, 0]
        scores = [
            together / of_target,
            column(rows, "source_weight")[backward],
            together / of_source,
            column(rows, "target_weight")[forward],
        ]
        numbers = {
            "scores": np.stack(scores, axis=1),
            "reordering": (turns + SMOOTHING) / (together[:, None] + 3 * SMOOTHING),
            "counts": np.stack([of_target, of_source, together], axis=1),
        }
        table = rows.select(["key", "source", "target", "links"]).take(forward)
        for name, values in numbers.items():
            table = table.append_column(name, matrix(values.astype(np.float32)))
        parts.write_sorted(table, self.out, bucket)
