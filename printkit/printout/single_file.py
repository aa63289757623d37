"""Everything in one PDF, for sharing."""

from collections.abc import Sequence
from itertools import accumulate

from printkit.graphics.display_list import Drawing
from printkit.graphics.page import Bookmark, PrintedPage

NAME = "complete.pdf"


def first_pages(lengths: Sequence[int]) -> list[int]:
    """From 1. Each part starts on a new sheet, so that the whole can be printed on both sides."""
    return list(accumulate((length + length % 2 for length in lengths), initial=1))[:-1]


def joined(parts: Sequence[tuple[str, Sequence[PrintedPage]]]) -> list[PrintedPage]:
    """Each part has a bookmark, with its own below it."""
    pages: list[PrintedPage] = []
    for title, own in parts:
        if len(pages) % 2:
            pages.append(PrintedPage(Drawing((), pages[-1].drawing.width, pages[-1].drawing.height)))
        start = len(pages)
        for page in own:
            inner = (each._replace(level=each.level + 1) for each in page.bookmarks)
            bookmarks = (*[Bookmark(title)] * (len(pages) == start), *inner)
            links = tuple(each._replace(page=each.page + start) for each in page.links)
            pages.append(page._replace(bookmarks=bookmarks, links=links))
    return pages
