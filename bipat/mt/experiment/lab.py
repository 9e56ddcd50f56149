"""Trains, tunes and translates. Each result is kept under a digest of all that it depends on."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bipat.mt import parts, training, tuning
from bipat.mt.decoder import Effort, Request, decode_all
from bipat.mt.evaluation import Scoring
from bipat.mt.experiment.design import Design
from bipat.mt.files import lines_of, read_parallel, write_lines
from bipat.mt.model import FORMAT_VERSION, Model, read_json
from bipat.mt.translation import Translator

VERSION = 1  # raise it when the same data and settings give other models, weights or translations


class Text(NamedTuple):
    source: list[str]
    target: list[str]


class System(NamedTuple):
    model: Model
    weights: np.ndarray


class Outcome(NamedTuple):
    bleu: float
    oov: float
    statistics: np.ndarray
    path: Path


def digest(*things: object) -> str:
    return hashlib.sha256(repr((VERSION, FORMAT_VERSION, things)).encode()).hexdigest()[:16]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def evenly(length: int, count: int) -> set[int]:
    """The places of so many lines, or of all."""
    return {at * length // count for at in range(count)}


class Lab:
    def __init__(self, design: Design, spread: parts.Spread, progress: tuning.Progress) -> None:
        self.design, self.spread, self.progress = design, spread, progress
        self.scoring = Scoring(design.langs[1], lowercase=True, tokenized=design.tokenized)

    def text(self, task: Path, part: str) -> Text:
        return Text(*read_parallel(self.design.files(task, part)))

    def pooled_dev(self, tasks: Sequence[Path], whole: bool = False) -> Text:
        """Unless `whole`, as large as one task's, in equal shares."""
        texts = [self.text(task, "dev") for task in tasks]
        share = max(len(text.source) for text in texts) // (1 if whole else len(texts)) or 1
        pairs = [
            (text.source[at], text.target[at])
            for text in texts
            for at in sorted(evenly(len(text.source), share))
        ]
        return Text(*map(list, zip(*pairs, strict=True)))

    def model(self, tasks: Sequence[Path], mixture: bool = False) -> Model:
        """Several tasks give equal shares of as many pairs as the largest has."""
        design, options = self.design, replace(self.design.training, mixture=mixture)
        contents = [file_digest(path) for task in tasks for path in design.files(task, "train")]
        folder = design.out / "models" / digest(design.langs, options, contents)
        if folder.exists():
            return Model(folder)
        self.progress(f"Training on {' + '.join(map(str, tasks))}{' (mixture)' * mixture}")
        samples = design.out / "models" / ".draft-samples"
        if len(tasks) > 1:
            lengths = [design.length(task, "train") for task in tasks]
            for number, (task, length) in enumerate(zip(tasks, lengths, strict=True)):
                chosen = evenly(length, max(lengths) // len(tasks) or 1)
                for lang, path in zip(design.langs, design.files(task, "train"), strict=True):
                    lines = (line for at, line in enumerate(lines_of(path)) if at in chosen)
                    write_lines(samples / str(number) / f"train.{lang}", lines)
            tasks = [samples / str(number) for number in range(len(tasks))]
        model = training.train(tasks, design.langs, folder, options, self.spread)
        shutil.rmtree(samples, ignore_errors=True)
        return model

    def tuned(
        self, model: Model, method: tuning.Method, devs: dict[str, Text]
    ) -> dict[str, System]:
        options = self.design.tuning
        options = options if method == "mmert" else replace(options, regularisation=0)
        path = (
            self.design.out / "weights" / f"{digest(model.folder.name, method, options, devs)}.json"
        )
        if not path.exists():
            self.progress(f"Tuning {model.folder.name} on {', '.join(devs)} ({method})")
            translator = Translator(model)
            sources = {task: translator.sources(dev.source) for task, dev in devs.items()}
            references = {task: [translator.references(dev.target)] for task, dev in devs.items()}
            propose = tuning.decoding(model, sources, options, self.spread)
            start = model.weights("untuned")
            found = tuning.tune(method, references, propose, start, options, self.spread)
            named = {name: model.features.named(weights) for name, weights in found.items()}
            write_lines(path, [json.dumps(named)])
        stored = read_json(path).items()
        return {name: System(model, model.features.vector(each, path)) for name, each in stored}

    def system(self, model: Model, name: str, dev: Text) -> System:
        return self.tuned(model, "pooled", {name: dev})["pooled"]

    def test(self, trials: Sequence[tuple[System, Path]]) -> list[Outcome]:
        """Each system on a task's test set. What is missing is decoded all at once."""
        texts = [self.text(task, "test") for _, task in trials]
        paths, missing = [], {}
        for ((model, weights), _), text in zip(trials, texts, strict=True):
            name = digest(model.folder.name, weights.tolist(), text.source)
            paths.append(self.design.out / "translations" / f"{name}.{self.design.langs[1]}")
            if not paths[-1].exists():
                sources = Translator(model).sources(text.source)
                missing[paths[-1]] = Request(model, weights, sources), text.source
        if missing:
            self.progress(f"Translating {len(missing)} test sets")
            found = decode_all([request for request, _ in missing.values()], Effort(), self.spread)
            for (path, (request, lines)), best in zip(missing.items(), found, strict=True):
                write_lines(path, Translator(request.model).finish(best.text, lines))
        outcomes = []
        for (system, _), text, path in zip(trials, texts, paths, strict=True):
            lines = list(lines_of(path))
            bleu, _ = self.scoring.score("bleu", lines, text.target)
            oov = Translator(system.model).oov_rate(text.source)
            outcomes.append(Outcome(bleu, oov, self.scoring.statistics(lines, text.target), path))
        return outcomes
