"""What the tests share: the command, and small patents to give it."""

import io
import json
import shutil
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from deltalake import DeltaTable

from bipat.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples" / "marec"


class Done(NamedTuple):
    code: int
    out: str
    err: str


def bipat(*arguments):
    """Run the command in this process."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    code = 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as ended:
            code = ended.code
    return Done(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def succeeds(*arguments):
    """The JSON summary of a command that must not fail."""
    done = bipat(*arguments, "--json")
    assert done.code == 0, done.err
    return json.loads(done.out)


def rows(corpus, table="pairs", **equal):
    """A table's latest rows as delta-rs reads them, in a fixed order."""
    found = DeltaTable(corpus / "tables" / table).to_pyarrow_dataset().to_table().to_pylist()
    return sorted((row for row in found if equal.items() <= row.items()), key=repr)


def column(corpus, name, table="pairs", **equal):
    return sorted(row[name] for row in rows(corpus, table, **equal))


def copy_of(corpus, folder):
    return Path(shutil.copytree(corpus, folder / "corpus", symlinks=True))


def marec(ucid, body="", *, titles=None, ipc="F04D 29/04", **attributes):
    """A MAREC document. Keywords become root attributes, with hyphens for underscores."""
    root = {"ucid": ucid, "date": "20050105"} | attributes
    spelt = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in root.items())
    technical = (
        f"<classification-ipc><main-classification>{ipc}</main-classification></classification-ipc>"
    )
    for lang, title in (titles or {}).items():
        technical += f'<invention-title lang="{lang}">{title}</invention-title>'
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<patent-document {spelt}><bibliographic-data>'
        f"<technical-data>{technical}</technical-data></bibliographic-data>{body}</patent-document>\n"
    )


def section(name, lang, *texts):
    """An abstract or description of paragraphs, or a set of claims."""
    wrap = "<claim><claim-text>{}</claim-text></claim>" if name == "claims" else "<p>{}</p>"
    return f'<{name} lang="{lang}">{"".join(map(wrap.format, texts))}</{name}>'


def write_patents(folder, *documents):
    folder.mkdir(parents=True, exist_ok=True)
    for number, document in enumerate(documents):
        (folder / f"{number:04}.xml").write_text(document, "utf-8")
    return folder
