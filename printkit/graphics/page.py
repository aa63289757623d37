"""Describes a finished page: its drawing, bookmarks and links."""

from typing import NamedTuple

from printkit.geometry import Box
from printkit.graphics.display_list import Drawing


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    top: float = 0


class PageLink(NamedTuple):
    box: Box
    page: int  # Pages are counted from 0.


class PrintedPage(NamedTuple):
    drawing: Drawing
    bookmarks: tuple[Bookmark, ...] = ()
    links: tuple[PageLink, ...] = ()
    trim: Box | None = None  # A print shop cuts the page to this box; the rest is bleed.
    label: str | None = None  # A viewer shows this in place of the page's number.
