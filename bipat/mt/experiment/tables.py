"""The paper's tables. Each compares some systems on the test set of each task."""

from collections.abc import Iterator
from typing import NamedTuple

from bipat.mt.evaluation import SIGNIFICANT, p_value
from bipat.mt.experiment.design import Dimension
from bipat.mt.experiment.lab import Lab, Outcome, System

# The paper's numbers, for text sections and for IPC sections.
NUMBERS = {
    "baseline": (5, 5),
    "cross": (7, 8),
    "pooling": (10, 11),
    "multitask": (12, 13),
    "control": (14, 15),
}
Row = dict[str, Outcome]


class Cell(NamedTuple):
    dimension: str
    comparison: str
    paper_table: int
    pair: str | None
    test: str
    system: str
    bleu: float
    oov: float
    p_best: float  # against the best of its row; in the control, of the multi-task row
    p_individual: float | None
    p_pooled: float | None
    marks: str
    sentences: int
    translation: str


class Study:
    def __init__(self, lab: Lab, name: str, dimension: Dimension) -> None:
        self.lab, self.name, self.dimension, self.data = lab, name, dimension, dimension.data

    def cells(self) -> Iterator[Cell]:
        lab, tasks = self.lab, self.dimension.tasks
        own = {task: self.tuned_on(task, [task]) for task in tasks}
        if baseline := lab.design.baseline:
            has_dev = lab.design.files(baseline, "dev")[0].exists()
            dev = (
                lab.text(baseline, "dev")
                if has_dev
                else lab.pooled_dev([*map(self.data.joinpath, tasks)])
            )
            general = lab.system(lab.model([baseline]), "baseline", dev)
            rows = self.run({task: {"baseline": general, "own": own[task]} for task in tasks})
            yield from self.compare("baseline", rows)
        yield from self.compare("cross", self.run(dict.fromkeys(tasks, own)))
        for pair in self.dimension.pairs:
            kinds = {"pooling": False, "mixture": True}
            systems = {
                task: {kind: self.tuned_on(task, [*pair], apart) for kind, apart in kinds.items()}
                for task in pair
            }
            yield from self.compare("pooling", self.run(systems), "+".join(pair))
        if len(self.dimension.tuned_together) > 1:
            yield from self.multitask(self.dimension.tuned_together)

    def multitask(self, tasks: list[str]) -> Iterator[Cell]:
        lab, folders = self.lab, [self.data / task for task in tasks]
        pool = lab.design.own_pool(self.dimension)
        model = lab.model([pool] if pool else folders)
        devs = {task: lab.text(self.data / task, "dev") for task in tasks}
        found = lab.tuned(model, "individual", devs) | lab.tuned(model, "mmert", devs)
        pooled = lab.system(model, "a share of each dev", lab.pooled_dev(folders))
        systems = {
            task: {
                "individual": found[f"individual-{task}"],
                "pooled": pooled,
                "average": found["average"],
                "MMERT": found[f"mmert-{task}"],
                "MMERT-average": found["mmert-average"],
            }
            for task in tasks
        }
        rows = self.run(systems)
        yield from self.compare("multitask", rows)
        large = {"pooled-all": lab.system(model, "all of each dev", lab.pooled_dev(folders, True))}
        yield from self.compare("control", self.run(dict.fromkeys(tasks, large)), rivals=rows)

    def tuned_on(self, task: str, trained_on: list[str], mixture: bool = False) -> System:
        model = self.lab.model([self.data / each for each in trained_on], mixture)
        return self.lab.system(model, task, self.lab.text(self.data / task, "dev"))

    def run(self, systems: dict[str, dict[str, System]]) -> dict[str, Row]:
        trials = [
            (each, self.data / task) for task, row in systems.items() for each in row.values()
        ]
        outcomes = iter(self.lab.test(trials))
        return {task: {name: next(outcomes) for name in row} for task, row in systems.items()}

    def compare(
        self,
        comparison: str,
        rows: dict[str, Row],
        pair: str | None = None,
        rivals: dict[str, Row] | None = None,
    ) -> Iterator[Cell]:
        number = NUMBERS[comparison][self.name.lower() == "ipc"]
        for task, row in rows.items():
            best = max((rivals or rows)[task].values(), key=lambda each: each.bleu)
            for system, outcome in row.items():
                against = {"<": best}
                if comparison == "multitask" and system not in ("individual", "pooled"):
                    against |= {"*": row["individual"], "+": row["pooled"]}
                p = {
                    mark: p_value(outcome.statistics, other.statistics, seed=self.lab.design.seed)
                    for mark, other in against.items()
                }
                marks = [mark for mark in p if p[mark] < SIGNIFICANT]
                yield Cell(
                    *(self.name, comparison, number, pair, task, system),
                    bleu=outcome.bleu,
                    oov=outcome.oov,
                    p_best=p["<"],
                    p_individual=p.get("*"),
                    p_pooled=p.get("+"),
                    marks="".join(
                        mark for mark in marks if mark != "<" or outcome.bleu < best.bleu
                    ),
                    sentences=len(outcome.statistics),
                    translation=f"{outcome.path.parent.name}/{outcome.path.name}",
                )
