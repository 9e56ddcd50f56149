"""The `bipat` command. Commands import their libraries when called, so that it starts at once."""

import sys

import typer

from bipat.cli import align, build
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
app.command()(align.align)


def main(arguments: list[str] | None = None) -> None:
    try:
        app(arguments, prog_name="bipat")
    except BipatError as error:
        print("bipat:", " ".join(str(error).splitlines()), file=sys.stderr)
        sys.exit(error.exit_code)


def submit(*command: str) -> None:
    """For a script under spark-submit: run a command with the script's arguments."""
    main([*command, *sys.argv[1:]])
