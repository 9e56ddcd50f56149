"""A corpus's claim pairs beside the list of the real grants' claims."""

import csv
import unicodedata

from tests.support import rows


def letters(text):
    return "".join(filter(str.isascii, filter(str.isalpha, unicodedata.normalize("NFKC", text))))


def listed_and_found(corpus, data, langs, ucids):
    with (data / "patents" / "claims.de-en-fr.tsv").open(encoding="utf-8") as file:
        listed = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        claims = [row for row in listed if row["ucid"] in ucids]
    right = [tuple(letters(row[lang]) for lang in langs.split("-")) for row in claims]
    grants = {row["ucid"] for row in claims}
    pairs = rows(corpus, lang_pair=langs, section="claims")
    found = [(letters(p["src"]), letters(p["tgt"])) for p in pairs if p["src_ucid"] in grants]
    return right, found
