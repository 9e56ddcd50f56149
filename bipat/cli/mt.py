"""`bipat train`, `translate`, `tune`, `evaluate`, `convert` and `experiment`."""

import json as json_format
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from bipat.cli.options import Assignments, Conf, Master
from bipat.errors import BipatError, UsageError
from bipat.textfile import print_lines

if TYPE_CHECKING:
    from bipat.mt.parts import Spread

ModelArgument = Annotated[Path, Argument(metavar="MODEL", help="A model's folder.")]
Langs = Annotated[str, Option(help="The source and the target language, as de-en.")]
Weights = Annotated[str, Option(metavar="NAME", help="Which of the model's weights.")]
Tokenized = Annotated[bool, Option("--tokenized", help="The text is tokens, parted by blanks.")]
Seed = Annotated[int, Option(metavar="N", min=0, max=2**31 - 1)]
BLOCK_LINES = 200


def number(about: str, least: int, most: int) -> Any:
    return Option(metavar="N", min=least, max=most, help=about)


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


def translate(
    model: ModelArgument,
    weights: Weights = "default",
    tokenized: Tokenized = False,
    nbest: Annotated[
        int | None,
        number("Write so many distinct translations, as Moses's n-best lists.", 1, 10_000),
    ] = None,
    pop_limit: Annotated[int, number("Hypotheses for each source word.", 1, 20_000)] = 400,
    beam: Annotated[float, Option(min=0, help="How far below the best a hypothesis may be.")] = 0.7,
) -> None:
    """Translate the lines of standard input."""
    from itertools import islice

    from bipat.mt.decoder import Effort, Request, decode_all
    from bipat.mt.files import decoded
    from bipat.mt.model import Model
    from bipat.mt.parts import here
    from bipat.mt.translation import Translator

    opened = Model(model)
    translator, vector = Translator(opened, tokenized), opened.weights(weights)
    lines, done = decoded(sys.stdin.buffer, "the input"), 0
    while block := list(islice(lines, 1 if sys.stdin.isatty() else BLOCK_LINES)):
        request = Request(opened, vector, translator.sources(block))
        (found,) = decode_all([request], Effort(nbest or 1, pop_limit, beam), here)
        said = found.lines(opened.features, done) if nbest else translator.finish(found.text, block)
        print_lines(said)
        done += len(block)


def tune(
    model: Annotated[Path | None, Argument(metavar="MODEL", help="A model's folder.")] = None,
    data: Annotated[
        list[Path] | None,
        Argument(metavar="DATA...", help="Datasets, or tasks with dev.de and dev.en."),
    ] = None,
    method: Annotated[
        Literal["individual", "pooled", "average", "mmert", "mmert-average"],
        Option(help="How several tasks are tuned."),
    ] = "pooled",
    regularisation: Annotated[
        float, Option("--lambda", min=0, help="How far MMERT pulls weights to their average.")
    ] = 0.001,
    rounds: Annotated[int, number("At most so many rounds.", 1, 1000)] = 10,
    nbest: Annotated[int, number("Translations of a sentence in each round.", 2, 10_000)] = 100,
    restarts: Annotated[int, number("Random starting points in each round.", 0, 10_000)] = 20,
    seed: Seed = 1,
    start: Annotated[
        str | None,
        Option(metavar="NAME", help="The first weights; with --lists, a file. Default: untuned."),
    ] = None,
    tokenized: Tokenized = False,
    lists: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Any decoder's n-best lists, in place of MODEL and DATA."),
    ] = None,
    ref: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Tokenised references: as many for each --lists, in order."),
    ] = None,
    conf: Conf = None,
    assignments: Assignments = None,
    master: Master = None,
) -> None:
    """Tune a model's weights for BLEU, and make them its default."""
    from bipat.mt import tuning
    from bipat.mt.files import part_file, read_parallel, task_folders
    from bipat.mt.model import DEFAULT_WEIGHTS, Model
    from bipat.mt.moses import weight_lines
    from bipat.mt.translation import Translator

    options = tuning.Tuning(rounds, nbest, restarts, regularisation, seed)
    if lists and ref and not model and not len(ref) % len(lists):
        from bipat.mt.lists import tune_on_lists

        tuned = tune_on_lists(method, lists, ref, Path(start) if start else None, options, tell)
        for name, named in tuned.items():
            print(f"# {name}", *weight_lines(named), sep="\n")
        return
    if not model or not data or lists or ref:
        raise UsageError("give MODEL and DATA, or else --lists with as many --ref for each")
    opened = Model(model)
    translator, langs = Translator(opened, tokenized), opened.about.langs
    sources, references = {}, {}
    for task in task_folders(data, "dev", langs[0]):
        if (name := task.resolve().name) in sources:
            raise UsageError(f"two tasks are named {name}; rename one")
        opened.weights_path(
            f"{method}-{name if method != 'pooled' else ''}"
        )  # a bad name fails now
        source, target = read_parallel([part_file(task, "dev", lang) for lang in langs])
        sources[name], references[name] = (
            translator.sources(source),
            [translator.references(target)],
        )
    first = opened.weights(start or "untuned")
    with spreading(conf, assignments, master) as spread:
        propose = tuning.decoding(opened, sources, options, spread)
        found = tuning.tune(method, references, propose, first, options, spread, tell)
    for name, weights in (found | {DEFAULT_WEIGHTS: [*found.values()][-1]}).items():
        opened.save_weights(name, weights)
    print(f"Saved the weights {', '.join(found)}; the default is now {[*found][-1]}")


def evaluate(
    reference: Annotated[Path, Argument(metavar="REF", help="The reference translation.")],
    hypotheses: Annotated[
        list[Path], Argument(metavar="HYP...", help="Translations. The first is the baseline.")
    ],
    metrics: Annotated[str, Option(help="TER is slow on long sentences.")] = "bleu,chrf,ter",
    lowercase: Annotated[bool, Option("--lowercase", help="Ignore case.")] = False,
    tokenized: Tokenized = False,
    lang: Annotated[
        str | None, Option(help="Matters for zh and ja. Default: the suffix of REF.")
    ] = None,
    source: Annotated[Path | None, Option(metavar="FILE", help="For the OOV rate.")] = None,
    model: Annotated[
        Path | None, Option("--model", metavar="MODEL", help="For the OOV rate.")
    ] = None,
    trials: Annotated[int, number("Of the significance test.", 100, 10**7)] = 10_000,
    seed: Seed = 1,
    json: Annotated[bool, Option("--json", help="Write JSON.")] = False,
) -> None:
    """Score translations, and test whether their BLEU differs from the first one's."""
    require_extra()
    from bipat.mt.evaluation import METRICS, SIGNIFICANT, Scoring, p_value
    from bipat.mt.files import read_parallel
    from bipat.mt.model import Model
    from bipat.mt.translation import Translator

    names = metrics.lower().replace(" ", "").split(",")
    if not set(names) <= set(METRICS):
        raise UsageError(f"--metrics takes some of {','.join(METRICS)}")
    if bool(source) != bool(model):
        raise UsageError("the OOV rate needs both --source and --model")
    meant, *texts = read_parallel([reference, *hypotheses, *filter(None, [source])])
    oov = Translator(Model(model), tokenized).oov_rate(texts.pop()) if model else None
    scoring = Scoring(
        lang or Path(reference.name.removesuffix(".gz")).suffix[1:], lowercase, tokenized
    )
    counts = [scoring.statistics(lines, meant) for lines in texts if len(texts) > 1]
    systems: list[dict[str, Any]] = [{"system": str(path)} for path in hypotheses]
    signatures = {}
    for at, (system, lines) in enumerate(zip(systems, texts, strict=True)):
        for name in names:
            system[name], signatures[name] = scoring.score(name, lines, meant)
        system["p"] = p_value(counts[0], counts[at], trials, seed) if at else None
    if json:
        print(json_format.dumps({"systems": systems, "oov": oov, "signatures": signatures}))
        return
    print(*(f"{METRICS[name]:>6}" for name in names), "      p ", "system")
    for system in systems:
        p = system["p"]
        test = "" if p is None else f"{p:.4f}{'*' if p < SIGNIFICANT else ' '}"
        print(*(f"{system[name]:6.2f}" for name in names), f"{test:>8}", system["system"])
    if oov is not None:
        print(f"OOV: {oov:.2f}% of the source's tokens")
    for name, signature in signatures.items():
        print(f"{METRICS[name]}: {signature}")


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


def experiment(
    file: Annotated[Path, Argument(metavar="FILE", help="As pipelines/experiment.yaml.")],
    conf: Conf = None,
    assignments: Assignments = None,
    master: Master = None,
) -> None:
    """Compare task models, pooling, mixtures and multi-task tuning. A second run resumes."""
    require_extra()
    from bipat.mt.experiment import results
    from bipat.mt.experiment.design import read_design

    design = read_design(file)
    with spreading(conf, assignments, master) as spread:
        tables = results.run(design, spread, tell)
    for table in tables:
        print(f"Table {table.number}, {table.dimension}: {table.title}")
        left, each = max(map(len, table.rows)), max(9, *map(len, table.systems))
        print(" " * left, *(system.ljust(each) for system in table.systems), sep="  ")
        for test, cells in table.rows.items():
            scores = (f"{cell.bleu:5.2f}{cell.marks}".ljust(each) for cell in cells)
            print(test.ljust(left), *scores, sep="  ")
        print()
    print(f"Wrote {design.out / results.PAGE} and the Delta table {design.out / results.RESULTS}")


def require_extra() -> None:
    if not (find_spec("thot") and find_spec("sacrebleu")):
        raise BipatError("this command needs the extra `mt`: pip install '.[mt]'")


def language_pair(langs: str) -> list[str]:
    from bipat.corpus.languages import direction

    try:
        return list(direction(langs))
    except ValueError as error:
        raise UsageError(f"--langs: {error}") from None


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def spreading(
    conf: str | None, assignments: list[str] | None, master: str | None
) -> Iterator["Spread"]:
    from bipat.cli.execute import one_line_errors
    from bipat.cli.options import named_settings
    from bipat.corpus import configuration
    from bipat.lake.spread import on_spark

    named = named_settings(conf, assignments, master=master)
    with one_line_errors(configuration.storage(named).s3):
        yield partial(on_spark, configuration.load(named))
