"""`bipat translate`."""

import sys
from typing import Annotated

from typer import Option

from bipat.cli.mt.options import ModelArgument, Tokenized, Weights, number
from bipat.textfile import print_lines

BLOCK_LINES = 200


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
    from bipat.mt.decoder import Effort, Request, decode_all
    from bipat.mt.files import blocks, decoded
    from bipat.mt.model import Model
    from bipat.mt.parts import here
    from bipat.mt.translation import Translator

    opened = Model(model)
    translator, vector = Translator(opened, tokenized), opened.weights(weights)
    lines, done = decoded(sys.stdin.buffer, "the input"), 0
    for block in blocks(lines, 1 if sys.stdin.isatty() else BLOCK_LINES):
        request = Request(opened, vector, translator.sources(block))
        (found,) = decode_all([request], Effort(nbest or 1, pop_limit, beam), here)
        said = found.lines(opened.features, done) if nbest else translator.finish(found.text, block)
        print_lines(said)
        done += len(block)
