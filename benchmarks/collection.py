"""Generate a MAREC-shaped collection of any size.

    python -m benchmarks.collection OUT --documents 50000 --seed 1 --archive-size 1000

Each family has its own random stream, so a collection is a prefix of every larger one with the
same seed and mix, and `--skip` writes only the documents that the larger one adds.
"""

import argparse
import gzip
import io
import random
import tarfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.language import LANGS, Passage, Topic, spell


class Recipe(NamedTuple):
    """A shape of patent family: how many there are, their language, and their publications."""

    thousands: int
    lang: str
    members: str


class Mix(NamedTuple):
    recipes: list[Recipe]
    claims: float  # in a set, on average
    english_sentences: int  # in the description of a family first written in English
    scale: float  # of segment lengths


# These add up to MAREC's 19.39M documents and to the German-English counts of Wäschle and Riezler
# (2012): 2,101k titles, 292k abstracts, 736k claim sets and 172k German/US descriptions. The rest
# is assumed: French at a third of German, and offices at EP 18%, WO 9%, US 29% and JP 44%.
MAREC = [
    Recipe(70, "de", "EP-A2 EP-B1 US-B2"),
    Recipe(42, "de", "EP-A1 EP-B1 US-A1 US-B2"),
    Recipe(60, "de", "WO-A1 US-A1"),
    Recipe(140, "de", "WO-A1"),
    Recipe(50, "de", "EP-A1"),
    Recipe(90, "de", "EP-A2 EP-A3 EP-B1"),
    Recipe(200, "de", "EP-A2 EP-A3"),
    Recipe(40, "fr", "EP-A1 EP-B1 US-B2"),
    Recipe(20, "fr", "WO-A1 US-A1"),
    Recipe(50, "fr", "WO-A1"),
    Recipe(20, "fr", "EP-A2 EP-B1"),
    Recipe(80, "fr", "EP-A2 EP-A3"),
    Recipe(274, "en", "EP-A1 EP-B1 US-B2"),
    Recipe(200, "en", "EP-A2 EP-A3 EP-B1"),
    Recipe(335, "en", "EP-A2 EP-A3 JP-A"),
    Recipe(500, "en", "WO-A1 EP-A4"),
    Recipe(1010, "en", "WO-A1"),
    Recipe(800, "en", "US-A1 US-B2"),
    Recipe(1000, "en", "JP-A US-B2"),
    Recipe(2490, "en", "US-B2"),
    Recipe(7092, "en", "JP-A"),
]
PARALLEL = [
    Recipe(14, "en", "EP-B1"),
    Recipe(3, "de", "EP-B1 US-B2"),
    Recipe(1, "de", "WO-A1 US-A1"),
    Recipe(2, "fr", "EP-B1 US-B2"),
]
MIXES = {"marec": Mix(MAREC, 11.6, 240, 1), "parallel": Mix(PARALLEL, 50, 0, 0.35)}

# Phrases in a segment, set so that tokens come out as in the paper's Table 3.
PHRASES = {"title": 3, "abstract": 10.4, "claims": 13.6, "description": 9.6}
TRANSLATED_SENTENCES = 95  # in a German description, from the paper's Table 2
IPC_BOUNDS = np.cumsum([1948, 2523, 2263, 300, 354, 1013, 2066, 1755])  # Table 4, A to H
CLAIMS_HEADING = {"en": "CLAIMS", "de": "Patentansprüche", "fr": "REVENDICATIONS"}
DOCTYPE = (
    '<!DOCTYPE patent-document PUBLIC "-//MXW//DTD patent-document XML//EN" '
    '"http://dtds.invalid/patents/v1.4/patent-document.dtd">\n'
)


class Family:
    """One invention, and its publications as MAREC XML."""

    def __init__(self, rng: np.random.Generator, number: int, recipe: Recipe, mix: Mix) -> None:
        self.rng, self.number, self.lang, self.mix = rng, number, recipe.lang, mix
        # Single numbers come many times faster from the standard library.
        self.dice = dice = random.Random(int(rng.integers(2**63)))
        self.year = int(dice.triangular(1979, 2009, 2006))
        fields = IPC_BOUNDS.searchsorted(rng.random(2) * IPC_BOUNDS[-1]).tolist()
        self.ipc = [self._ipc(fields[dice.random() < 0.2 and n > 0]) for n in range(4)]
        usual = mix.english_sentences if self.lang == "en" else TRANSLATED_SENTENCES
        sentences = int(usual * dice.lognormvariate(-0.32, 0.8)) if recipe.members != "JP-A" else 0
        self.topic = Topic(rng, int(6 * (sentences + mix.claims) ** 0.85), fields[0])
        self.title = self._passage("title", 1)
        self.abstract = self._passage("abstract", dice.randint(1, 4))
        self.body = self._passage("description", sentences + 8) if sentences else None

    def publication(self, member: str) -> tuple[str, str]:
        """The ucid and XML of a member such as `EP-B1`."""
        office, kind = member.split("-")
        year = min(self.year + 2 * (kind[0] == "B"), 2008)
        date = f"{year}{self.dice.randint(1, 12):02d}{self.dice.randint(1, 28):02d}"
        dated = office == "WO" or member == "US-A1"
        number = f"{year if dated else ''}{self.number:07d}"
        ucid = f"{office}-{number}-{kind}"
        lang = "en" if office in ("US", "JP") else self.lang
        bibliography = self._bibliography(ucid, date, lang)
        if office == "EP":
            bibliography = bibliography.replace("><", ">\n      <")
        return ucid, (
            f'<?xml version="1.0" encoding="UTF-8"?>\n{DOCTYPE if office in ("EP", "JP") else ""}'
            f'<patent-document ucid="{ucid}" country="{office}" doc-number="{number}" '
            f'kind="{kind}" lang="{"JA" if office == "JP" else lang.upper()}" status="new" '
            f'family-id="{10_000_000 + self.number}" date-produced="20090601" date="{date}">'
            f"{bibliography}{''.join(self._sections(member, lang))}"
            f"<copyright>{'This document is generated and describes no invention. ' * 6}"
            "</copyright></patent-document>\n"
        )

    def _passage(self, section: str, sentences: int) -> Passage:
        return self.topic.passage(sentences, PHRASES[section] * self.mix.scale)

    def _ipc(self, field: int) -> str:
        code = self.dice.getrandbits(32)
        subclass = f"{'ABCDEFGH'[field]}{code % 13 + 1:02d}{'BCDFG'[code % 5]}"
        return f"{subclass}{code % 47 + 1:4d}/{code % 49 * 2:02d}"

    def _sections(self, member: str, lang: str) -> Iterator[str]:
        office = member[:2]
        if member in ("EP-A3", "EP-A4"):  # search reports
            return
        if member != "EP-B1":
            others = {"WO-A1": ["en", "fr"], "EP-A1": ["en"]}.get(member, [])
            for each in dict.fromkeys([lang, *others]):
                summary = office == "EP" and each != lang and self.dice.random() < 0.5
                passage = self._passage("abstract", 2) if summary else self.abstract
                text = " ".join(self.topic.write(passage, each, "bracketed"))
                yield _section("abstract", each, f"<p>{text}</p>")
        if office == "JP":
            return
        if self.body:
            yield _section("description", lang, self._description(self.body, office, lang))
        # Claims are amended between publications, so each has its own.
        claims = self._passage("claims", 1 + int(self.dice.gammavariate(4, self.mix.claims / 4.2)))
        for each in LANGS if member == "EP-B1" else [lang]:
            yield _section("claims", each, self._claims(claims, office, each))
        figures = range(1, self.dice.randint(2, 10))
        yield f"<drawings>{''.join(_figure(self.number, n) for n in figures)}</drawings>"

    def _description(self, body: Passage, office: str, lang: str) -> str:
        signs = "bold" if office == "US" else "plain"
        paragraphs = self.topic.paragraphs(body, lang, signs, wrap=office == "EP")
        if lang != self.lang:
            paragraphs = self.topic.redraft(paragraphs, PHRASES["description"] * self.mix.scale)
        form = {"US": "<p>[{0:04d}] {1} </p>", "EP": '\n    <p num="{0:04d}">{1}</p>'}
        blocks = [form.get(office, "<p>{1}</p>").format(*each) for each in enumerate(paragraphs, 1)]
        for position in range(0, len(blocks), 14):
            heading = self.topic.terms(lang)[position % 3].upper()
            blocks[position] = f"<heading>{heading}</heading>{blocks[position]}"
        for position in range(self.dice.randrange(80), len(blocks), 80):
            blocks[position] += _table(self.dice)
        return "".join(blocks)

    def _claims(self, passage: Passage, office: str, lang: str) -> str:
        signs = "none" if office == "US" else "bracketed"
        texts = enumerate(self.topic.claims(passage, lang, signs, wrap=office == "EP"), 1)
        if office == "WO":
            lines = [CLAIMS_HEADING[lang], *(f"{number}. {text}" for number, text in texts)]
            lumped = "".join(f"<claim-text>{line}</claim-text>" for line in lines)
            return f'<claim num="1">{lumped}</claim>'
        claims = []
        for number, text in texts:
            if number % 5 == 1:
                lead, *features = text.split(", ")
                nested = ",</claim-text><claim-text>".join(features)
                text = f"{lead},<claim-text>{nested}</claim-text>"
            label = f"<b>{number}</b>. " if office == "US" else ""
            claims.append(f'<claim num="{number}"><claim-text>{label}{text}</claim-text></claim>')
        return "\n".join(claims)

    def _bibliography(self, ucid: str, date: str, lang: str) -> str:
        office, dice = ucid[:2], self.dice
        titles = ""
        for each in {"EP": LANGS, "WO": dict.fromkeys([lang, "en", "fr"])}.get(office, [lang]):
            title = self.topic.title(self.title, each)
            titles += _section("invention-title", each, title.upper() if office == "WO" else title)
        filed = f"{self.year - 1}0301"
        priority = f"{self.lang.upper().replace('EN', 'US')}-{self.number:08d}-A"
        cited = "".join(
            _reference("patcit", f"US-{dice.getrandbits(22)}-A", filed)
            for _ in range(0 if office == "JP" else dice.randrange(9))
        )
        classes = "".join(
            f'<classification-ipcr load-source="docdb" status="new">{code:<19}20060101A'
            f"{'L' if n else 'F'}I20051220RMEP        </classification-ipcr>"
            for n, code in enumerate(self.ipc * (1 if office == "JP" else 2))
        )
        return (
            f"<bibliographic-data>{_reference('publication-reference', ucid, date)}"
            f"{_reference('application-reference', f'{office}-{self.number:08d}-A', filed)}"
            f"<priority-claims>{_reference('priority-claim', priority, filed)}</priority-claims>"
            '<technical-data status="new"><classification-ipc status="new"><edition>7</edition>'
            f"<main-classification>{self.ipc[0]}</main-classification>"
            f"<further-classification>{self.ipc[1]}</further-classification></classification-ipc>"
            f"<classifications-ipcr>{classes}</classifications-ipcr>{titles}"
            f"<citations><patent-citations>{cited}</patent-citations></citations></technical-data>"
            f"<parties>{self._parties('applicant', 1)}"
            f"{self._parties('inventor', dice.randint(1, 3))}</parties></bibliographic-data>"
        )

    def _parties(self, role: str, number: int) -> str:
        """MAREC lists each party three times, in three spellings."""
        names = [spell(self.dice.getrandbits(24), "en").upper() for _ in range(number)]
        entries = "".join(
            f'<{role} status="new" sequence="1" format="{form}"><addressbook><name>{name}</name>'
            f'<address><country status="new">XX</country></address></addressbook></{role}>'
            for form in ("epo", "intermediate", "original")
            for name in names
        )
        return f"<{role}s>{entries}</{role}s>"


def _section(tag: str, lang: str, content: str) -> str:
    return f'<{tag} load-source="docdb" status="new" lang="{lang.upper()}">{content}</{tag}>'


def _reference(tag: str, ucid: str, date: str) -> str:
    country, number, kind = ucid.split("-")
    return (
        f'<{tag} ucid="{ucid}" status="new"><document-id status="new" format="epo">'
        f"<country>{country}</country><doc-number>{number}</doc-number><kind>{kind}</kind>"
        f"<date>{date}</date></document-id></{tag}>"
    )


def _figure(family: int, number: int) -> str:
    return (
        f'<figure num="{number}"><img id="img-{number:04d}" file="{family:08d}-{number}.tif" '
        'wi="160" he="210" img-format="tif" img-content="dr" inline="no"/></figure>'
    )


def _table(dice: random.Random) -> str:
    row = "<row>" + '<entry align="right">{}</entry>' * 5 + "</row>"
    rows = "".join(row.format(*dice.randbytes(5)) for _ in range(dice.randint(3, 16)))
    return f'<p><tables><table><tgroup cols="5"><tbody>{rows}</tbody></tgroup></table></tables></p>'


def publications(seed: int, mix: str = "marec", skip: int = 0) -> Iterator[tuple[str, bytes]]:
    """An endless collection, as relative paths and their contents."""
    shape = MIXES[mix]
    bounds = np.cumsum([recipe.thousands for recipe in shape.recipes])
    for number in count(1):
        rng = np.random.default_rng([seed, number])
        recipe = shape.recipes[bounds.searchsorted(rng.random() * bounds[-1], side="right")]
        members = recipe.members.split()
        if skip < len(members):
            family = Family(rng, number, recipe, shape)
            digits = f"{number:08d}"
            for ucid, xml in islice(map(family.publication, members), skip, None):
                folder = f"{ucid[:2]}/{digits[:2]}/{digits[2:4]}/{digits[4:6]}"
                yield f"{folder}/{ucid}.xml", xml.encode()
        skip = max(skip - len(members), 0)


def generate(
    out: Path,
    documents: int,
    seed: int,
    *,
    archive_size: int | None = None,
    mix: str = "marec",
    skip: int = 0,
) -> int:
    """Write the first `documents` documents but for the first `skip`; return their bytes of XML."""
    files = islice(publications(seed, mix, skip), documents - skip)
    out.mkdir(parents=True, exist_ok=True)
    if archive_size is None:
        return sum(_write_file(out / name, xml) for name, xml in files)
    return sum(
        _write_archive(out / f"marec-{first:09d}.tar.gz", islice(files, archive_size))
        for first in range(skip, documents, archive_size)
    )


def _write_file(path: Path, xml: bytes) -> int:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.write_bytes(xml)


def _write_archive(path: Path, files: Iterator[tuple[str, bytes]]) -> int:
    written = 0
    # No time stamp, for equal bytes on every run; higher levels cost more than generating does.
    with (
        gzip.GzipFile(path, "wb", compresslevel=1, mtime=0) as compressed,
        tarfile.open(fileobj=compressed, mode="w", format=tarfile.USTAR_FORMAT) as archive,
    ):
        for name, xml in files:
            member = tarfile.TarInfo(name)
            member.size = len(xml)
            archive.addfile(member, io.BytesIO(xml))
            written += len(xml)
    return written


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.collection",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("out", type=Path)
    parser.add_argument("--documents", type=int, required=True, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--archive-size", type=int, metavar="K", help="K documents a .tar.gz")
    parser.add_argument("--mix", choices=MIXES, default="marec")
    parser.add_argument("--skip", type=int, default=0, metavar="M", help="omit the first M")
    options = parser.parse_args()
    if not 0 <= options.skip < options.documents:
        parser.error("--documents must be positive, and --skip at least 0 and below it")
    if options.seed < 0 or (options.archive_size is not None and options.archive_size < 1):
        parser.error("--seed must not be negative, and --archive-size must be positive")
    written = generate(**vars(options))
    print(f"{options.documents - options.skip:,} documents, {written / 1e6:,.1f} MB of XML")


if __name__ == "__main__":
    main()
