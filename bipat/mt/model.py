"""A model's folder: `model.json`, its tables and language models, and named weights."""

import json
import re
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field, TypeAdapter, ValidationError

from bipat.errors import BipatError, UsageError
from bipat.mt import lm, parts
from bipat.mt.files import write_lines
from bipat.mt.search import MAX_DISTORTION, MAX_PHRASE

FORMAT_VERSION = 1
DEFAULT_WEIGHTS = "default"
FORMS = "forms.json"  # how each word of the target language is usually cased
ORIENTATIONS = 6  # monotone, swap and discontinuous, to the phrase before and the one after
UNTUNED = {  # as in Moses
    "WordPenalty": -1,
    "PhrasePenalty": 0.2,
    "TranslationModel": 0.2,
    "LexicalReordering": 0.3,
    "Distortion": 0.3,
    "LM": 0.5,
}


class Features(NamedTuple):
    """The named runs of a feature vector."""

    sizes: dict[str, int]

    @property
    def width(self) -> int:
        return sum(self.sizes.values())

    def columns(self, prefix: str) -> np.ndarray:
        """Of one feature, such as `LM0`, or of all of a kind, such as `LM`."""
        chosen = [prefix in (name, name.rstrip("0123456789")) for name in self.sizes]
        return np.flatnonzero(np.repeat(chosen, list(self.sizes.values())))

    def named(self, vector: np.ndarray) -> dict[str, list[float]]:
        runs = np.split(vector, np.cumsum(list(self.sizes.values()))[:-1])
        return {name: run.tolist() for name, run in zip(self.sizes, runs, strict=True)}

    def vector(self, named: dict[str, list[float]], origin: object) -> np.ndarray:
        for name, size in self.sizes.items():
            values = np.array(named.get(name, []))
            if (
                values.shape != (size,)
                or values.dtype.kind not in "if"
                or not np.isfinite(values).all()
            ):
                raise BipatError(f"{origin} must give {size} finite weights for {name}")
        return np.array([value for name in self.sizes for value in named[name]], np.float64)


@dataclass
class Description:
    langs: list[str]
    tokenized: bool  # whether its user does the tokenising and casing
    longest: Annotated[int, Field(ge=1, le=MAX_PHRASE)]  # words in a source phrase
    tables: dict[str, int]  # the number of scores of each
    reordering: str | None  # the table with that column
    orders: list[int]  # of the language models
    distortion_limit: Annotated[int, Field(ge=0, le=MAX_DISTORTION)] = 6
    table_limit: Annotated[int, Field(ge=0)] = 20  # 0 for all


class Model:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        if not (folder / "model.json").is_file():
            raise UsageError(f"{folder} is not a model: it has no model.json")
        stored = read_json(folder / "model.json")
        if (version := stored.pop("format", None)) != FORMAT_VERSION:
            raise BipatError(
                f"{folder} is a model of format version {version}, "
                f"and this bipat reads version {FORMAT_VERSION}; train it again"
            )
        try:
            self.about = TypeAdapter(Description).validate_python(stored)
        except ValidationError as error:
            fault = error.errors()[0]
            raise BipatError(f"{folder}/model.json: {fault['loc'][0]}: {fault['msg']}") from None

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return Model, (self.folder,)  # a task maps the files for itself

    @classmethod
    def create(cls, folder: Path, about: Description) -> "Model":
        """Finish a folder that has its `tables` and `ngrams`."""
        stored = {"format": FORMAT_VERSION} | asdict(about)
        write_lines(folder / "model.json", [json.dumps(stored, indent=1)])
        model = cls(folder)
        listings = [ngram_folder(folder, number) for number in range(len(about.orders))]
        lm.build(listings, about.orders, folder / "ngrams.npy")
        untuned = np.zeros(model.features.width)
        for kind, weight in UNTUNED.items():
            untuned[model.features.columns(kind)] = weight
        untuned[model.features.columns("LM")] /= len(about.orders)
        for name in ("untuned", DEFAULT_WEIGHTS):
            model.save_weights(name, untuned)
        return model

    @cached_property
    def features(self) -> Features:
        tables = enumerate(self.about.tables.values())
        return Features(
            {"WordPenalty0": 1, "PhrasePenalty0": 1}
            | {f"TranslationModel{number}": scores for number, scores in tables}
            | ({"LexicalReordering0": ORIENTATIONS} if self.about.reordering else {})
            | {"Distortion0": 1}
            | {f"LM{number}": 1 for number in range(len(self.about.orders))}
        )

    @cached_property
    def language_models(self) -> lm.LanguageModels:
        return lm.LanguageModels.open(self.folder / "ngrams.npy", len(self.about.orders))

    @cached_property
    def tables(self) -> dict[str, parts.Table]:
        names = filter(None, {*self.about.tables, self.about.reordering})
        return {name: parts.Table(table_folder(self.folder, name)) for name in names}

    def weights_path(self, name: str) -> Path:
        if not re.fullmatch(r"\w[\w.+ -]*", name):
            raise UsageError(f"{name!r} cannot name weights; use letters, digits and hyphens")
        return self.folder / "weights" / f"{name}.json"

    def weights(self, name: str = DEFAULT_WEIGHTS) -> np.ndarray:
        if not (path := self.weights_path(name)).exists():
            there = sorted(each.stem for each in path.parent.glob("*.json"))
            raise UsageError(f"the model has no weights {name}; it has {', '.join(there)}")
        return self.features.vector(read_json(path), path)

    def save_weights(self, name: str, weights: np.ndarray) -> None:
        write_lines(self.weights_path(name), [json.dumps(self.features.named(weights))])


def table_folder(model: Path, name: str) -> Path:
    return model / "tables" / name


def ngram_folder(model: Path, number: int) -> Path:
    return model / "ngrams" / str(number)


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise BipatError(f"{path} is damaged: {error}") from None
