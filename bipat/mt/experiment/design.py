"""An experiment's file, checked with all its data before any work starts."""

from pathlib import Path
from typing import Annotated, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from bipat.corpus.languages import direction
from bipat.errors import UsageError
from bipat.mt.files import common_length, lines_of, part_file, task_folders
from bipat.mt.lm import MAX_ORDER
from bipat.mt.training import POOLED, Training
from bipat.mt.tuning import Tuning

Positive = Annotated[int, Field(ge=1)]


class Block(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Dimension(Block):
    data: Path
    tasks: list[str] = []  # all of the dataset's
    pairs: list[tuple[str, str]] = []
    multitask: list[str] | None = None  # all tasks

    @property
    def tuned_together(self) -> list[str]:
        return self.tasks if self.multitask is None else self.multitask


class Design(Block):
    langs: tuple[str, str]
    out: Path
    baseline: Path | None = None
    dimensions: Annotated[dict[str, Dimension], Field(min_length=1)]
    tokenized: bool = False
    order: Annotated[int, Field(ge=1, le=MAX_ORDER)] = Training.order
    max_words: Annotated[int, Field(ge=1, le=1000)] = Training.max_words
    rounds: Positive = Tuning.rounds
    nbest: Positive = Tuning.nbest
    restarts: Annotated[int, Field(ge=0)] = Tuning.restarts
    regularisation: Annotated[float, Field(ge=0, alias="lambda")] = Tuning.regularisation
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 1

    @field_validator("langs", mode="before")
    @classmethod
    def split_langs(cls, langs: object) -> tuple[str, str]:
        return direction(str(langs))

    @model_validator(mode="after")
    def find_tasks(self) -> Self:
        for name, each in self.dimensions.items():
            there = task_folders([each.data], "train", self.langs[0])
            each.tasks = list(dict.fromkeys(each.tasks)) or [task.name for task in there]
            for group in [*each.pairs, each.tuned_together]:
                if len(set(group) & set(each.tasks)) < len(group):
                    raise ValueError(
                        f"{name}: {', '.join(group)} must be different tasks "
                        f"among {', '.join(each.tasks)}"
                    )
            for task in each.tasks:
                for part in ("train", "dev", "test"):
                    self.length(each.data / task, part)
        if self.baseline:
            self.length(self.baseline, "train")
        return self

    def length(self, task: Path, part: str) -> int:
        files = self.files(task, part)
        return common_length(files, [sum(1 for _ in lines_of(path)) for path in files])

    def files(self, task: Path, part: str) -> list[Path]:
        return [part_file(task, part, lang) for lang in self.langs]

    def own_pool(self, dimension: Dimension) -> Path | None:
        """The dataset's pool of all tasks, which may keep their natural shares."""
        pool = dimension.data / POOLED
        return pool if self.files(pool, "train")[0].exists() else None

    @property
    def training(self) -> Training:
        return Training(self.order, self.max_words, tokenized=self.tokenized, seed=self.seed)

    @property
    def tuning(self) -> Tuning:
        return Tuning(self.rounds, self.nbest, self.restarts, self.regularisation, self.seed)


def read_design(path: Path) -> Design:
    try:
        return Design.model_validate(yaml.safe_load("\n".join(lines_of(path))))
    except yaml.YAMLError as error:
        raise UsageError(f"{path} is not YAML: {error}") from None
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, each['loc']))} {each['msg'].removeprefix('Value error, ')}".strip()
            for each in error.errors()
        )
        raise UsageError(f"{path}: {'; '.join(faults)}") from None
