"""Joins the guide, the rulebook and the printouts into one PDF, for sharing."""

from collections.abc import Sequence
from itertools import accumulate

from printkit.graphics.display_list import Drawing
from printkit.graphics.page import Bookmark, PrintedPage

NAME = "complete.pdf"


def first_pages(lengths: Sequence[int]) -> list[int]:
    """Return each part's first page, from 1. A part starts on a new sheet, so that duplex printing works."""
    return list(accumulate((length + length % 2 for length in lengths), initial=1))[:-1]


def joined(parts: Sequence[tuple[str, Sequence[PrintedPage]]]) -> list[PrintedPage]:
    """Join the parts' pages. Each part gets a bookmark, with the part's own bookmarks nested below."""
    pages: list[PrintedPage] = []
    for title, own in parts:
        if len(pages) % 2:
            pages.append(PrintedPage(Drawing((), pages[-1].drawing.width, pages[-1].drawing.height)))
        start = len(pages)
        for page in own:
            bookmarks = tuple(bookmark._replace(level=bookmark.level + 1) for bookmark in page.bookmarks)
            if len(pages) == start:
                bookmarks = (Bookmark(title), *bookmarks)
            links = tuple(link._replace(page=link.page + start) for link in page.links)
            pages.append(page._replace(bookmarks=bookmarks, links=links))
    return pages
