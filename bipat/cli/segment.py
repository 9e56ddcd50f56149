"""`bipat segment`, `bipat train-segmenter` and `bipat chemicals`: plain text in, plain text out."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from bipat import textfile
from bipat.errors import UsageError


def language(code: str) -> str:
    if not (found := re.fullmatch(r"([a-z]{2})([-_](cn|tw|hk|jp|hans|hant))?", code.lower())):
        raise BadParameter(f"{code!r} is not the code of one language, such as zh, ja or en")
    if meant := {"cn": "zh", "jp": "ja"}.get(found[1]):
        raise BadParameter(f"{code} is a country; the language is {meant}")
    return found[1]


Text = Annotated[
    Path | None, Argument(help="UTF-8 text, a sentence a line. Default: standard input.")
]
Lang = Annotated[str, Option(callback=language, help="The text's language, such as zh.")]
ModelOut = Annotated[Path, Option(metavar="MODEL", help="The model file to write.")]


def segment(
    lang: Lang,
    text: Text = None,
    model: Annotated[
        Path | None, Option(help="A model of train-segmenter, in the library's place.")
    ] = None,
    dictionary: Annotated[Path | None, Option(help="Words to keep whole, one a line.")] = None,
    weight: Annotated[
        float, Option(min=0, max=1000, help="How strongly the dictionary's words are favoured.")
    ] = 10.0,
    chemicals: Annotated[bool, Option(help="Keep each chemical expression as one token.")] = True,
    keep_width: Annotated[
        bool, Option("--keep-width", help="Leave full-width and half-width forms as they are.")
    ] = False,
) -> None:
    """Put spaces between the words of each line."""
    from bipat.segment.segmenter import Segmenter

    listed = textfile.word_list(dictionary) if dictionary else []
    segmenter = Segmenter(lang, model, listed, weight, chemicals, keep_width)
    for lines in textfile.batches(text):
        textfile.print_lines(segmenter.lines(lines))


def train_segmenter(
    texts: Annotated[list[Path], Argument(help="Files with spaces between their words.")],
    lang: Lang,
    out: ModelOut,
    dictionary: Annotated[
        Path | None, Option(help="A large word list, as evidence. It is kept in the model.")
    ] = None,
    passes: Annotated[int, Option(min=1, help="How often to go through the text.")] = 20,
) -> None:
    """Train a word segmenter on segmented text."""
    from bipat.segment.perceptron import FORMAT, Perceptron

    FORMAT.check_free(out)
    listed = textfile.word_list(dictionary) if dictionary else []
    lines = [line for path in texts for line in textfile.lines(path) if line.strip()]
    Perceptron.train(lang, lines, listed, passes).save(out)
    print(f"Learnt from {len(lines):,} lines and {len(listed):,} dictionary words: {out}")


def chemicals(
    text: Text = None,
    lang: Annotated[str | None, Option(help="The text's language: zh, en, de or fr.")] = None,
    terms: Annotated[Path | None, Option(help="Further words that are names, one a line.")] = None,
    hide: Annotated[
        Path | None,
        Option(metavar="NAMES", help="Print the text with placeholders, and save the names here."),
    ] = None,
    restore: Annotated[
        Path | None, Option(metavar="NAMES", help="Print the text with these names put back.")
    ] = None,
) -> None:
    """List each line's chemical expressions, or swap them for placeholders and back."""
    from bipat.chemistry import names_file
    from bipat.chemistry.finder import Finder

    if restore:
        if hide:
            raise UsageError("give --hide or --restore, not both")
        for lines in names_file.restored(textfile.batches(text), restore):
            textfile.print_lines(lines)
        return
    if not lang:
        raise UsageError("name the text's language with --lang")
    finder = Finder(language(lang), textfile.word_list(terms) if terms else [])
    if hide:
        for lines in names_file.hidden(textfile.batches(text), finder, hide):
            textfile.print_lines(lines)
    else:
        for lines in textfile.batches(text):
            found = finder.names([line.replace("\t", " ") for line in lines])
            textfile.print_lines(map("\t".join, found))
