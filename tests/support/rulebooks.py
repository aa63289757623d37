"""A small game with a rulebook, and ways to read its PDF."""

import ctypes
from pathlib import Path

import pypdfium2.raw as pdfium

from printkit import Settings, build_game
from support import GAME_YAML, MM, Output, svg, write_game

GAME = GAME_YAML + "values: {price: 7}\n"
FILES = {
    "game.yaml": GAME,
    "cards.csv": "id,name,cost,text\nimp,Imp,2,Take {cost} [mdi-fish] now\norc,Orc,3,**Hit** hard\n",
    "card.svg": svg(
        '<text x="5" y="10" data-callout="name">{{ row.name }} at {{ row.cost }}</text>'
        '<rect data-callout="corner" x="50" y="70" width="8" height="8" fill="none"/>'
    ),
}


def with_book(markdown, files=None):
    return write_game(Path("game"), FILES | {"rulebook.md": markdown} | (files or {}))


def book_of(game, output="out", **settings):
    return Book(Output(build_game(game, output, Settings(**{"only": ["rulebook"]} | settings)).folder))


def book(markdown, files=None, **settings):
    return book_of(with_book(markdown, files), **settings)


class Book:
    def __init__(self, output):
        self.output, self.pdf = output, output.pdf("rulebook")
        self.pages = [output.text(number, paper="rulebook") for number in range(len(self.pdf))]
        self.text = " ".join(self.pages)
        self.body = self.text.removeprefix("Test Rulebook").strip()

    def _find(self, words):
        for number, page in enumerate(self.pdf):
            textpage = page.get_textpage()
            if found := textpage.search(words, match_case=True).get_next():
                return number, page, textpage, found[0]
        raise AssertionError(f"{words} is not in: {self.text}")

    def place(self, words):
        """The page, and the x and y in mm at which they first start."""
        number, page, textpage, index = self._find(words)
        left, bottom, _, _ = textpage.get_charbox(index, loose=True)
        return number, round(left / MM, 1), round((page.get_height() - bottom) / MM, 1)

    def font(self, words):
        _, _, textpage, index = self._find(words)
        name = ctypes.create_string_buffer(100)
        pdfium.FPDFText_GetFontInfo(textpage, index, name, 100, None)
        return name.value.decode()

    def links(self, number):
        """The words under each link of a page, and the page that it leads to."""
        page, position, link = self.pdf[number], ctypes.c_int(0), pdfium.FPDF_LINK()
        while pdfium.FPDFLink_Enumerate(page, position, link):
            pdfium.FPDFLink_GetAnnotRect(link, area := pdfium.FS_RECTF())
            low, high = sorted((area.bottom, area.top))
            words = page.get_textpage().get_text_bounded(area.left, low + 2, area.right, high - 2)
            target = pdfium.FPDFDest_GetDestPageIndex(self.pdf, pdfium.FPDFLink_GetDest(self.pdf, link))
            yield "".join(words.split()), target

    def has_mark(self):
        """Whether its first page holds a draft's red, which is brighter than the book's own."""
        image = self.output.image(paper="rulebook", per_mm=6)
        return any(r > 205 and g < 20 and b < 45 for _, (r, g, b) in image.getcolors(1 << 20))
