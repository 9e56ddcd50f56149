"""`bipat train` and `bipat convert`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from bipat.cli.mt.options import (
    Langs,
    Seed,
    Tokenized,
    Weights,
    language_pair,
    number,
    require_extra,
    spreading,
    tell,
)
from bipat.cli.options import Assignments, Conf, Master
from bipat.errors import UsageError


def train(
    data: Annotated[
        list[Path],
        Argument(metavar="DATA...", help="Datasets, or tasks with train.de and train.en."),
    ],
    langs: Langs,
    out: Annotated[Path, Option(metavar="MODEL", help="A new folder.")],
    model: Annotated[Literal["phrase"], Option(help="The kind of model.")] = "phrase",
    mixture: Annotated[
        bool, Option("--mixture", help="Keep the tasks' tables and language models apart.")
    ] = False,
    order: Annotated[int, number("Of the language models.", 1, 7)] = 5,
    monolingual: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Text for a second language model, beside any mono.en."),
    ] = None,
    max_words: Annotated[int, number("Longer pairs are not aligned.", 1, 1000)] = 200,
    tokenized: Tokenized = False,
    aligned: Annotated[
        bool, Option("--aligned", help="Take the links from train.align; implies --tokenized.")
    ] = False,
    seed: Seed = 1,
    conf: Conf = None,
    assignments: Assignments = None,
    master: Master = None,
) -> None:
    """Train a translation model. Several tasks are pooled."""
    require_extra()
    from bipat.mt import training
    from bipat.mt.files import part_file, task_folders

    pair = language_pair(langs)
    tasks = task_folders(data, "train", pair[0])
    if mixture and len(tasks) < 2:
        raise UsageError("a mixture needs two tasks or more")
    prose = [part_file(task, "mono", pair[1]) for task in tasks]
    monolingual = [*filter(Path.exists, prose), *(monolingual or [])]
    options = training.Training(order, max_words, mixture, tokenized or aligned, seed)
    with spreading(conf, assignments, master) as spread:
        training.train(tasks, pair, out, options, spread, tell, monolingual, aligned)
    print(f"Trained {out} on {', '.join(task.absolute().name for task in tasks)}")


def convert(
    source: Annotated[Path, Argument(metavar="MODEL|INI", help="A model, or a moses.ini.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new folder.")],
    langs: Annotated[str | None, Option(help="Those of a moses.ini, as de-en.")] = None,
    weights: Weights = "default",
) -> None:
    """Make a model of Moses's tables and ARPA files, or the other way round."""
    from bipat.mt import moses
    from bipat.mt.model import Model

    if source.is_dir():
        model = Model(source)
        moses.export_model(model, model.weights(weights), out)
    elif langs:
        moses.import_model(source, language_pair(langs), out)
    else:
        raise UsageError("give a model's folder, or a moses.ini and --langs")
    print(f"Wrote {out}")
