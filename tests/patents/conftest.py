import pytest

from tests.patents.reading import Rows
from tests.support import marec, section


@pytest.fixture
def read(tmp_path):
    """The rows of a file with this content."""

    def rows(content, name="patent.xml", **share):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Rows(path, **share)

    return rows


@pytest.fixture
def paragraphs(read):
    """What becomes of the markup in one section of a MAREC document."""

    def of(markup, name="description", ucid="EP-1-A1"):
        document = marec(ucid, f'<{name} lang="EN">{markup}</{name}>')
        return read(document).texts.get((name, "en"), [])

    return of


@pytest.fixture
def pumps():
    """Twenty documents, as bytes."""
    return [
        marec(f"EP-{n}-A1", section("abstract", "EN", f"Pump {n} hums. " * 40)).encode()
        for n in range(1, 21)
    ]
