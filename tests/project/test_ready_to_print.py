"""The PDFs in output/ are this release's, and anyone can print them."""

import tomllib

import pypdfium2
import pytest
from ready_to_print import COPIES
from support import ROOT

MM = 72 / 25.4


@pytest.mark.parametrize("path", COPIES, ids=lambda path: path.name)
def test_a_copy_is_of_this_release_and_fits_a4_and_letter(path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        sizes = {tuple(round(side / MM, 1) for side in sorted(page.get_size())) for page in document}
        guide = " ".join(document[number].get_textpage().get_text_bounded() for number in range(4))
    assert sizes == {(210, 279.4)}
    assert f"printkit {version}" in " ".join(guide.split()), "run: python tools/ready_to_print.py"
    assert f"(output/{path.name})" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_copies_are_small():
    assert sum(path.stat().st_size for path in COPIES) < 8_000_000
