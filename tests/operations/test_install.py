import pytest

from tests.operations.processes import call
from tests.support import EXAMPLES, rows

pytestmark = pytest.mark.slow


def build(installed, folder, master):
    return call(
        installed / "bin" / "bipat",
        "build",
        EXAMPLES,
        "--out",
        "corpus",
        "--master",
        master,
        cwd=folder,
    )


def test_from_a_wheel(installed, example_corpus, tmp_path):
    said = build(installed, tmp_path, "local[1]")
    assert rows(tmp_path / "corpus") == rows(example_corpus)
    assert "Published" in said
    assert [file.name for file in tmp_path.iterdir()] == ["corpus"]


def test_from_a_git_url(installed, source, example_corpus, tmp_path):
    call(
        installed / "bin" / "pip",
        "install",
        "--force-reinstall",
        "--no-deps",
        f"git+{source.as_uri()}",
    )
    build(installed, tmp_path, "local[7]")
    assert rows(tmp_path / "corpus") == rows(example_corpus)
