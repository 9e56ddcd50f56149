"""`bipat align`."""

import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bipat.errors import BipatError, UsageError


class Format(StrEnum):
    tsv = "tsv"
    beads = "beads"


def align(
    src: Annotated[Path, Argument(help="A UTF-8 text file, or a folder of them.")],
    tgt: Annotated[Path, Argument(help="Its translation, or a folder of files of the same names.")],
    langs: Annotated[str, Option(help="The languages of SRC and TGT, such as de-en.")],
    lines: Annotated[bool, Option("--lines", help="The text is one sentence a line.")] = False,
    form: Annotated[
        Format, Option("--format", help="tsv: text, text, score. beads: [0, 1]:[2]:0.93.")
    ] = Format.tsv,
    out: Annotated[
        Path | None, Option(help="A file, or for folders a folder. Default: standard output.")
    ] = None,
) -> None:
    """Align the sentences of two text files or folders, learning a lexicon from them."""
    from bipat.align.files import align_files, pair_files, write_beads

    if not re.fullmatch(r"[a-z]{2,3}-[a-z]{2,3}", langs.lower()):
        raise UsageError(f"--langs takes two language codes, such as de-en, not {langs!r}")
    languages = langs.lower().split("-")
    if src.is_dir() and form == Format.beads and not out:
        raise UsageError("--format beads writes a file for each pair: name a folder with --out")
    if out and out.is_file() and src.is_dir():
        raise UsageError(f"--out must be a folder when folders are aligned, but {out} is a file")
    if out and out.is_file() and out.resolve() in (src.resolve(), tgt.resolve()):
        raise UsageError(f"--out would overwrite the input {out}")
    try:
        pairs, alone = pair_files(src, tgt, languages)
        for path in alone:
            print(f"bipat: skipped {path}, which has no partner", file=sys.stderr)
        write_beads(align_files(pairs, languages, lines), form, out, many=src.is_dir())
    except BrokenPipeError:
        raise  # Typer ends quietly
    except OSError as error:
        raise BipatError(f"{error.filename or out}: {error.strerror}") from None
