"""Collections that would leave one task working alone, were the build not to spread them."""

import tarfile
import zipfile
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.collection import MIXES, Family, Recipe, publications

MEMBERS = 5_000
REPEATS, REPEATS_A_PATENT = 1_000_000, 50
ARCHIVED = 30_000
REPEATED = {
    "de": "Die Vorrichtung nach Anspruch 1, wobei die Welle (2) einen Durchmesser von 12 mm hat.",
    "en": "The device according to claim 1, wherein the shaft (2) has a diameter of 12 mm.",
}


def write_files(out: Path, documents: Iterator[str]) -> None:
    for number, document in enumerate(documents):
        (out / f"{number}.xml").write_text(document, "utf-8")


def large_family(out: Path) -> None:
    """German applications and their US counterparts, all with one family id."""
    recipe = Recipe(1, "de", "EP-A2 US-B2")

    def members() -> Iterator[str]:
        for number in range(1, MEMBERS // 2 + 1):
            family = Family(np.random.default_rng(number), number, recipe, MIXES["marec"])
            for _, xml in map(family.publication, recipe.members.split()):
                yield xml.replace(f'family-id="{10_000_000 + number}"', 'family-id="1"')

    write_files(out, members())


def repeated_sentence(out: Path) -> None:
    """Each patent also has a claim of its own, or their claims would be aligned only once."""

    def claims(lang: str, number: int) -> str:
        texts = [REPEATED[lang].replace("12", f"{number}.5"), *[REPEATED[lang]] * REPEATS_A_PATENT]
        marked = "".join(f"<claim><claim-text>{text}</claim-text></claim>" for text in texts)
        return f'<claims lang="{lang}">{marked}</claims>'

    def patent(number: int) -> str:
        body = "".join(claims(lang, number) for lang in REPEATED)
        return f'<patent-document ucid="EP-{number:07}-B1" date="20050105">{body}</patent-document>'

    write_files(out, map(patent, range(1, REPEATS // REPEATS_A_PATENT + 1)))


def giant_tar(out: Path) -> None:
    with tarfile.open(out / "all.tar.gz", "w:gz", compresslevel=1) as archive:
        for name, xml in islice(publications(seed=1), ARCHIVED):
            member = tarfile.TarInfo(name)
            member.size = len(xml)
            archive.addfile(member, BytesIO(xml))


def giant_zip(out: Path) -> None:
    """Of one member, as the USPTO's weekly files are."""
    with (
        zipfile.ZipFile(out / "all.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("all.xml", "w", force_zip64=True) as member,
    ):
        member.writelines(xml for _, xml in islice(publications(seed=1), ARCHIVED))


CASES: dict[str, Callable[[Path], None]] = {
    "family": large_family,
    "sentence": repeated_sentence,
    "tar": giant_tar,
    "zip": giant_zip,
}
