"""What we ship is sound, carries its fonts, and looks the same whichever program draws it.

The first page of each file is drawn. With PRINTKIT_EVERY_PAGE=1, all are.
"""

import io
import os
import shutil
import subprocess

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter
from support import Output, lacking, run
from support.drawings import Printed, by_resvg

EVERY_PAGE = bool(os.environ.get("PRINTKIT_EVERY_PAGE"))
DPI = 127
# Both snap letters to pixels, and not always to the same ones.
MOST_PIXELS = 40
EDITIONS = ["spacepaper-4x", "spacepaper-2.5x"]
FEW = [] if EVERY_PAGE else ["--players", "2"]
PART = [] if EVERY_PAGE else ["--only", "tactics"]
COMMANDS = {
    **{name: ["build", name, "--backs", "--format", "svg", *FEW] for name in EDITIONS},
    "proof": ["proof", "spacepaper-2.5x", *PART],
    "calibration": ["calibrate"],
    "shop": ["export", "shop", "spacepaper-2.5x", "--backs", *PART],
}


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    root = tmp_path_factory.mktemp("shipped")

    def folder(name):
        if not (root / name).exists():
            assert run(*COMMANDS[name], "-o", root / name).exit_code == 0
        return root / name

    return folder


def tool(name, *arguments):
    """Its output. Poppler complains of a damaged file on standard error, and still exits with 0."""
    if not shutil.which(name):
        lacking(name)
    done = subprocess.run([name, *map(str, arguments)], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def pdfs_in(folder):
    paths = sorted(folder.glob("*.pdf"))
    assert paths
    return paths


def sampled(document):
    return range(len(document) if EVERY_PAGE else 1)


def by_pdfium(page, finer=1):
    return page.render(scale=finer * DPI / 72 * (1 - 1e-6)).to_pil().convert("RGB").reduce(finer)


def by_poppler(path, number, finer):
    drawn = tool("pdftoppm", "-r", finer * DPI, "-f", number, "-l", number, path)
    return Image.open(io.BytesIO(drawn)).convert("RGB").reduce(finer)


def differing_pixels(ours, theirs):
    """pdfium draws no line under a pixel wide, so it may be the darker where the other has fine detail."""
    detail = theirs.convert("L").filter(ImageFilter.FIND_EDGES).filter(ImageFilter.BoxBlur(2))
    ours, theirs = (image.filter(ImageFilter.BoxBlur(2)) for image in (ours, theirs))
    flat = detail.point(lambda level: 255 * (level < 10)).convert("RGB")
    darker = ImageChops.darker(ImageChops.subtract(theirs, ours), flat)
    unlike = ImageChops.lighter(darker, ImageChops.subtract(ours, theirs))
    counts = unlike.crop((5, 5, unlike.width - 5, unlike.height - 5)).histogram()
    return sum(count for level, count in enumerate(counts) if level % 256 > 90)


@pytest.mark.parametrize("change", [("Gain", ""), ('y="20"', 'y="21"'), ("#000", "#888")])
def test_the_comparison_sees_a_lost_word_a_shift_and_a_wrong_shade(change):
    card = '<text x="5" y="20">Gain</text><rect x="5" y="30" width="3" height="3" fill="#000"/>'
    first, second = (by_pdfium(Printed(source).output.pdf()[0]) for source in (card, card.replace(*change)))
    assert min(differing_pixels(first, second), differing_pixels(second, first)) > MOST_PIXELS


@pytest.mark.parametrize("name", COMMANDS)
def test_qpdf_finds_no_fault(shipped, name):
    for path in pdfs_in(shipped(name)):
        assert b"No syntax or stream encoding errors" in tool("qpdf", "--check", path)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_font_is_an_embedded_subset_whose_text_can_be_copied(shipped, name):
    fonts = [line for path in pdfs_in(shipped(name)) for line in tool("pdffonts", path).splitlines()[2:]]
    assert {tuple(line.split()[-5:-2]) for line in fonts} == {(b"yes", b"yes", b"yes")}


@pytest.mark.parametrize("name", COMMANDS)
def test_poppler_draws_what_pdfium_draws(shipped, name):
    for path in pdfs_in(shipped(name)):
        document = pypdfium2.PdfDocument(path.read_bytes())
        for index in sampled(document):
            # A thumbnail's lines are so far under a pixel that it needs a second, finer look.
            pairs = ((by_pdfium(document[index], n), by_poppler(path, index + 1, n)) for n in (1, 4))
            assert any(differing_pixels(*pair) <= MOST_PIXELS for pair in pairs), (path.name, index + 1)


@pytest.mark.parametrize("name", EDITIONS)
def test_an_svg_page_looks_like_its_pdf(shipped, name):
    output = Output(shipped(name))
    for file in output.manifest["files"]:
        document = output.pdf(file["paper"])
        for index in sampled(document):
            path = output.folder / "svg" / f"{file['paper']}-{index + 1:02}.svg"
            ours = by_pdfium(document[index])
            theirs = by_resvg(path.read_text(encoding="utf-8"), ours.width)
            assert differing_pixels(ours, theirs) <= MOST_PIXELS, path.name
