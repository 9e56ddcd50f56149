"""Models from and to Moses: `moses.ini`, text tables and ARPA files."""

import re
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from bipat.errors import BipatError
from bipat.mt import parts
from bipat.mt.arpa import arpa_lines, import_arpa
from bipat.mt.files import blocks, lines_of, new_folder, write_lines
from bipat.mt.model import (
    DEFAULT_WEIGHTS,
    ORIENTATIONS,
    Description,
    Model,
    ngram_folder,
    table_folder,
)
from bipat.mt.parts import column, part_path
from bipat.mt.search import MAX_DISTORTION, MAX_PHRASE
from bipat.mt.words import split

BUCKET_BYTES = 30_000_000
KINDS = {
    "PhraseDictionaryMemory": "TranslationModel",
    "KENLM": "LM",
    **{kind: kind for kind in ("LexicalReordering", "Distortion", "WordPenalty", "PhrasePenalty")},
}


def import_model(ini: Path, langs: list[str], out: Path) -> None:
    sections = read_ini(ini)
    limit = " ".join(sections.get("distortion-limit", []))
    if not limit.isdecimal() or int(limit) > MAX_DISTORTION:
        raise BipatError(f"{ini} needs a [distortion-limit] from 0 to {MAX_DISTORTION}")
    about = Description(langs, True, 1, {}, None, [], int(limit))
    given = read_weights(sections.get("weight", []), ini)
    weights = {f"{kind}0": [0.0] for kind in ("WordPenalty", "PhrasePenalty", "Distortion")}
    with new_folder(out) as folder:
        for kind, name, settings in read_features(sections.get("feature", []), ini):
            weights[name] = given.get(settings["name"], [])
            if kind == "LM":
                listed = ngram_folder(folder, len(about.orders))
                about.orders.append(import_arpa(locate(ini, settings), listed))
            elif kind == "TranslationModel":
                about.tables[name] = size = len(weights[name])
                longest = import_table(locate(ini, settings), "scores", size, folder, name)
                about.longest = min(max(about.longest, longest), MAX_PHRASE)
                about.table_limit = int(settings.get("table-limit", about.table_limit))
            elif kind == "LexicalReordering":
                about.reordering = name
                import_table(locate(ini, settings), "reordering", ORIENTATIONS, folder, name)
        if not about.tables or not about.orders:
            raise BipatError(f"{ini} must name a phrase table and a language model")
        paths = {line.split()[0] for line in sections.get("mapping", [])}
        if len(about.tables) > max(len(paths), 1):
            raise BipatError(f"{ini} must give each phrase table a [mapping] path of its own")
        model = Model.create(folder, about)
        model.save_weights(DEFAULT_WEIGHTS, model.features.vector(weights, ini))


def read_ini(path: Path) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    section: list[str] = []
    for line in map(str.strip, lines_of(path)):
        if line.startswith("["):
            section = sections.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            section.append(line)
    return sections


def read_weights(lines: list[str], origin: Path) -> dict[str, list[float]]:
    """From lines such as `LM0= 0.5`."""
    named = (line.partition("=") for line in lines if line.strip())
    try:
        return {name.strip(): list(map(float, values.split())) for name, _, values in named}
    except ValueError as error:
        raise BipatError(f"{origin} has a bad weight: {error}") from None


def read_features(lines: list[str], ini: Path) -> list[tuple[str, str, dict[str, str]]]:
    """The kind, our name and the settings of each."""
    features, seen = [], Counter[str]()
    for line in lines:
        theirs = line.split()[0]
        if theirs == "UnknownWordPenalty":
            continue
        settings = {"name": f"{theirs}{seen[theirs]}"} | dict(re.findall(r"(\S+?)=(\S*)", line))
        kind = KINDS.get(theirs)
        form = re.fullmatch(
            r"(wbe-|phrase-)?msd-bidirectional-fe(-allff)?", settings.get("type", "")
        )
        factored = any(value != "0" for key, value in settings.items() if key.endswith("factor"))
        if not kind or factored or (kind == "LexicalReordering" and (seen[theirs] or not form)):
            raise BipatError(f"{ini} has a feature that bipat lacks: {line}")
        features.append((kind, f"{kind}{seen[theirs]}", settings))
        seen[theirs] += 1
    return features


def locate(ini: Path, settings: dict[str, str]) -> Path:
    """A model that has been moved has its files beside the ini. Moses lets `.gz` be left out."""
    named = ini.parent / settings.get("path", "")
    for path in (named, ini.parent / named.name):
        for choice in (path, Path(f"{path}.gz")):
            if choice.is_file():
                return choice
    raise BipatError(f"{ini} names {named}, which is not there")


def import_table(path: Path, scores: str, size: int, model: Path, name: str) -> int:
    """Gives the length of the longest source phrase."""
    work, buckets, longest = model / "work", 1 + path.stat().st_size // BUCKET_BYTES, 0
    for number, lines in enumerate(blocks(filter(None, lines_of(path)))):
        try:
            fields = pc.split_pattern(pa.array(lines), "|||", max_splits=3)
            source, target, numbers = (
                pc.ascii_trim_whitespace(pc.list_element(fields, field)) for field in range(3)
            )
            values = pc.ascii_split_whitespace(numbers).cast(pa.list_(pa.float32(), size))
        except pa.ArrowInvalid:
            raise BipatError(
                f"each line of {path} must be `source ||| target ||| {size} scores`"
            ) from None
        words = split(source)
        keys, longest = words.phrase_keys(), max(longest, int(words.lengths.max()))
        rows = pa.table({"key": keys, "source": source, "target": target, scores: values})
        parts.scatter(rows, keys, buckets, part_path(work, number))
    if not longest:
        raise BipatError(f"{path} is empty")
    for bucket in range(buckets):
        parts.write_sorted(parts.gather(work, bucket), table_folder(model, name), bucket)
    shutil.rmtree(work)
    return longest


def export_model(model: Model, weights: np.ndarray, out: Path) -> None:
    about, factors = model.about, "input-factor=0 output-factor=0"
    features = ["UnknownWordPenalty", "WordPenalty", "PhrasePenalty", "Distortion"]
    with new_folder(out) as folder:
        for number, (name, size) in enumerate(about.tables.items()):
            file = f"phrase-table.{number}.gz"
            write_lines(folder / file, table_lines(model.tables[name], "scores"))
            features.append(
                f"PhraseDictionaryMemory name=TranslationModel{number} num-features={size} "
                f"path={file} {factors} table-limit={about.table_limit}"
            )
        if about.reordering:
            file = "reordering-table.gz"
            write_lines(folder / file, table_lines(model.tables[about.reordering], "reordering"))
            features.append(
                f"LexicalReordering name=LexicalReordering0 num-features={ORIENTATIONS} "
                f"type=wbe-msd-bidirectional-fe-allff {factors} path={file}"
            )
        for number, order in enumerate(about.orders):
            file = f"lm.{number}.arpa.gz"
            write_lines(folder / file, arpa_lines(ngram_folder(model.folder, number), order))
            features.append(f"KENLM name=LM{number} factor=0 path={file} order={order}")
        sections = {
            "input-factors": ["0"],
            "mapping": [f"{number} T {number}" for number in range(len(about.tables))],
            "distortion-limit": [str(about.distortion_limit)],
            "feature": features,
            "weight": ["UnknownWordPenalty0= 1", *weight_lines(model.features.named(weights))],
        }
        text = ("\n".join([f"[{name}]", *lines, ""]) for name, lines in sections.items())
        write_lines(folder / "moses.ini", text)


def weight_lines(named: dict[str, list[float]]) -> list[str]:
    return [f"{name}= {' '.join(map(repr, values))}" for name, values in named.items()]


def spelt(values: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.binary_join(values.cast(pa.list_(pa.string())), " ")


def table_lines(table: parts.Table, scores: str) -> Iterator[str]:
    """The lines of one source phrase are together, which is all the order that Moses needs."""
    for rows in table.parts:
        fields = [rows["source"], rows["target"], spelt(rows[scores])]
        if scores == "scores" and "links" in rows.column_names:
            group, first = parts.groups(column(rows, "links"))
            links = [
                " ".join(f"{bit % 8}-{bit // 8}" for bit in range(64) if grid >> bit & 1)
                for grid in column(rows, "links")[first].tolist()
            ]
            fields += [pa.array(links, pa.string()).take(group), spelt(rows["counts"])]
        yield from pc.binary_join_element_wise(*fields, " ||| ").to_pylist()
