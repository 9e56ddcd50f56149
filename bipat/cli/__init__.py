"""The `bipat` command. Commands import their libraries when called, so that it starts at once."""

import sys

import typer

from bipat.cli import (
    align,
    build,
    chemicals,
    dataset,
    domains,
    export,
    query,
    review,
    segment,
    upkeep,
)
from bipat.cli.mt import combine, evaluate, experiment, models, translate, tune
from bipat.errors import BipatError

app = typer.Typer(
    help="Build parallel corpora from patent-office XML.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(build.build)
app.command()(build.run)
app.command()(upkeep.runs)
app.command()(upkeep.restore)
app.command()(upkeep.withdraw)
app.command()(upkeep.clean)
app.command()(upkeep.jars)
app.command()(align.align)
app.command()(query.explain)
app.command()(query.search)
app.command()(review.review)
app.command()(export.export)
app.command()(dataset.dataset)
app.command()(models.train)
app.command()(translate.translate)
app.command()(tune.tune)
app.command()(evaluate.evaluate)
app.command()(combine.combine)
app.command()(models.convert)
app.command()(experiment.experiment)
app.command()(segment.segment)
app.command()(segment.train_segmenter)
app.command()(chemicals.chemicals)
app.command()(domains.classify)
app.command()(domains.train_classifier)


def main(arguments: list[str] | None = None) -> None:
    try:
        app(arguments, prog_name="bipat")
    except (BipatError, OSError) as error:  # a trace adds nothing to a full disk or a dead host
        print("bipat:", " ".join(str(error).splitlines()), file=sys.stderr)
        sys.exit(getattr(error, "exit_code", 1))


def submit(*command: str) -> None:
    """For a script under spark-submit: run a command with the script's arguments."""
    main([*command, *sys.argv[1:]])
