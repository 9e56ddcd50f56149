"""The data card: a README.md for people, with the header that Hugging Face `datasets` reads."""

from collections.abc import Iterable, Sequence
from typing import Any

import yaml

from bipat import __version__
from bipat.export.output import Manifest, Output

CARD = "README.md"
COLLECTIONS = {
    "marec": "MAREC (CC BY-NC-SA 3.0: no commercial use)",
    "epo": "European Patent Office, full text",
    "epo-tsv": "European Patent Office, full text for text analytics",
    "docdb": "European Patent Office, DOCDB",
    "uspto": "United States Patent and Trademark Office",
    "jpo": "Japan Patent Office",
    "cnipa": "China National Intellectual Property Administration",
}
LOADABLE = {"jsonl", "parquet"}

Splits = dict[str, dict[str, str]]  # the file of each split, for each configuration


def table(head: Sequence[str], rows: Iterable[Iterable[Any]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    cells = ((f"{cell:,}" if isinstance(cell, int) else cell for cell in line) for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def header(langs: Iterable[str], splits: Splits) -> str:
    configs = [
        {"config_name": name, "data_files": [{"split": k, "path": v} for k, v in files.items()]}
        for name, files in splits.items()
        if files
    ]
    fields = {"language": sorted(set(langs)), "task_categories": ["translation"]}
    return yaml.safe_dump(fields | ({"configs": configs} if configs else {}), sort_keys=False)


def write_card(
    output: Output, description: Manifest, langs: Iterable[str], splits: Splits, body: str
) -> None:
    options, corpus = description["options"], description["corpus"]
    sources = (
        [name, COLLECTIONS.get(row["format"], row["format"]), row["office"], row["publications"]]
        for name, rows in description["sources"].items()
        for row in rows
    )
    given = {name: value for name, value in options.items() if value not in (None, [])}
    listed = yaml.safe_dump(given, sort_keys=False, allow_unicode=True, default_flow_style=None)
    paragraphs = [
        f"---\n{header(langs, splits if options['format'] in LOADABLE else {})}---",
        "# Parallel text from patents",
        "The sentences were aligned and filtered automatically. `manifest.json` has the counts and "
        "each file's checksum.",
        body,
        "## Sources",
        table(["Text", "Source", "Office", "Publications"], sources),
        "The text remains under the terms of its sources.",
        "## How it was made",
        f"By `bipat {output.command}` {__version__}, from run {corpus['run']} of a corpus whose "
        f"settings have the signature {corpus['signature']}, with these options:",
        "\n".join(f"    {line}" for line in listed.splitlines()),
    ]
    output.write(CARD, "\n\n".join(paragraphs) + "\n")
