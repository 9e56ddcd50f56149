import re
import runpy

import pytest

from tests.support import ROOT


def test_the_table_reference_is_that_of_the_contracts():
    page = runpy.run_path(ROOT / "docs" / "tables.py")["page"]()
    assert (ROOT / "docs" / "tables.md").read_text("utf-8") == page


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
