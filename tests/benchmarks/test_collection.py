import re
import sys
import tarfile
from collections import Counter, defaultdict
from itertools import islice

import numpy as np
import pyarrow as pa
import pytest
from lxml import etree

from benchmarks.collection import MAREC, generate, main, publications


def parsed(documents, mix="marec"):
    return [etree.fromstring(xml) for _, xml in islice(publications(1, mix), documents)]


@pytest.fixture(scope="module")
def roots():
    return parsed(2000)


def text(element):
    return " ".join(" ".join(element.itertext()).split())


def elements(roots, path):
    return [element for root in roots for element in root.iterfind(path)]


def sentences(element):
    prose = [re.sub(r"^\[\d+\] ", "", text(p)) for p in element.findall("p") if p.text]
    return [s for p in prose for s in re.split(r"(?<=\.)(?<!FIG\.)(?<!Fig\.) ", p)]


def loose_files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.xml")
    }


def test_a_collection_is_a_prefix_of_a_larger_one_and_skip_writes_the_rest(tmp_path):
    generate(tmp_path / "all", 30, 5)
    whole = loose_files(tmp_path / "all")
    assert len(whole) == 30
    for size in range(10, 16):  # some of these cut a family in two
        first, rest = tmp_path / f"first{size}", tmp_path / f"rest{size}"
        generate(first, size, 5)
        generate(rest, 30, 5, skip=size)
        assert len(loose_files(first)) == size
        assert len(loose_files(rest)) == 30 - size
        assert loose_files(first) | loose_files(rest) == whole


def test_another_seed_gives_other_documents():
    one, other = ({xml for _, xml in islice(publications(seed), 20)} for seed in (1, 2))
    assert not one & other


def test_archives_hold_the_loose_files_and_are_reproducible(tmp_path):
    written = generate(tmp_path / "loose", 25, 5)
    assert generate(tmp_path / "packed", 25, 5, archive_size=10) == written
    generate(tmp_path / "again", 25, 5, archive_size=10)
    members, sizes = {}, []
    for path in sorted((tmp_path / "packed").iterdir()):
        assert path.read_bytes() == (tmp_path / "again" / path.name).read_bytes()
        with tarfile.open(path) as archive:
            members |= {member.name: archive.extractfile(member).read() for member in archive}
            sizes.append(len(archive.getnames()))
    assert sizes == [10, 10, 5]
    assert members == loose_files(tmp_path / "loose")


def test_the_command_refuses_an_empty_collection(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["collection", str(tmp_path / "out"), "--documents", "0"])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert not (tmp_path / "out").exists()


def test_recipes_add_up_to_the_papers_counts():
    def total(condition):
        return sum(r.thousands for r in MAREC if condition(r.lang == "de", r.members))

    assert sum(r.thousands * len(r.members.split()) for r in MAREC) == 19_387
    assert total(lambda german, members: german or "EP" in members) == 2_101
    assert total(lambda german, members: german and re.search("(EP|WO)-A1", members)) == 292
    assert total(lambda german, members: "EP-B1" in members) == 736
    assert total(lambda german, members: german and "US" in members) == 172


def test_files_have_marecs_size_and_markup_density(roots):
    kilobytes = sum(len(etree.tostring(root, encoding="utf-8")) for root in roots) / 1000
    assert len({root.get("ucid") for root in roots}) == len(roots)
    assert kilobytes / len(roots) == pytest.approx(32, rel=0.08)
    assert len(elements(roots, "description")) / len(roots) == pytest.approx(0.5, abs=0.04)
    assert 9 < len(elements(roots, ".//*")) / kilobytes < 13


def test_offices_grants_years_and_classes_have_their_shares(roots):
    offices = Counter(root.get("country") for root in roots)
    shares = {office: number / len(roots) for office, number in offices.items()}
    assert shares == pytest.approx({"EP": 0.18, "WO": 0.09, "US": 0.29, "JP": 0.44}, abs=0.04)
    grants = [root for root in roots if len(root.findall("claims")) == 3]
    assert len(grants) / len(roots) == pytest.approx(736 / 19_387, abs=0.012)
    assert all(len({len(claims) for claims in root.findall("claims")}) == 1 for root in grants)
    assert {int(root.get("date")[:4]) for root in roots} <= set(range(1979, 2009))
    sections = Counter(main.text[0] for main in elements(roots, ".//main-classification"))
    assert [sections[letter] / len(roots) for letter in "ABCDEFGH"] == pytest.approx(
        [0.159, 0.206, 0.185, 0.025, 0.029, 0.083, 0.169, 0.144], abs=0.035
    )


@pytest.mark.parametrize(
    ("path", "split", "tokens"),
    [
        (".//invention-title[@lang='EN']", lambda title: [text(title)], 8.0),
        (".//invention-title[@lang='DE']", lambda title: [text(title)], 6.5),
        ("abstract[@lang='EN']", sentences, 43.2),
        ("claims[@lang='DE']", lambda claims: map(text, claims if len(claims) > 1 else []), 53.2),
        ("description[@lang='DE']", sentences, 27.5),
    ],
)
def test_segments_are_as_long_as_in_the_paper(roots, path, split, tokens):
    segments = [segment for element in elements(roots, path) for segment in split(element)]
    lengths = [len(re.findall(r"\d[\d.,]*\d|\w+|\S", segment)) for segment in segments]
    assert np.mean(lengths) == pytest.approx(tokens, rel=0.1)


def test_text_grows_and_compresses_like_real_text_and_repeats_only_boilerplate(roots):
    by_family = {root.get("family-id"): root for root in roots[:400] if root.get("lang") == "EN"}
    descriptions = elements(by_family.values(), "description")
    prose = " ".join(map(text, descriptions))
    words = re.findall("[a-z]+", prose.lower())
    heaps_exponent = np.log10(len(set(words[:500_000])) / len(set(words[:50_000])))
    assert 0.55 < heaps_exponent < 0.72
    assert 3.2 < len(prose) / len(pa.compress(prose.encode(), "zstd")) < 4.3
    patents = Counter(s for description in descriptions for s in set(sentences(description)))
    repeated = [sentence for sentence, number in patents.items() if number > 1]
    assert "All percentages are by weight." in repeated
    assert len(repeated) == 3


def test_a_us_member_shares_most_but_not_all_of_its_siblings_numerals():
    families = defaultdict(list)
    for root in parsed(200, "parallel"):
        families[root.get("family-id")] += root.findall("description")
    shared = total = 0
    for original, english in (pair for pair in families.values() if len(pair) == 2):
        assert (original.get("lang"), english.get("lang")) in {("DE", "EN"), ("FR", "EN")}
        ours, theirs = (
            Counter(re.findall(r"\d+", " ".join(sentences(side)))) for side in (original, english)
        )
        shared, total = shared + (ours & theirs).total(), total + ours.total()
    assert 0.7 < shared / total < 0.95
