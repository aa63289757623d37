"""Tells whether a piece fits the page, and what would make it fit."""

import math

from printkit import limits
from printkit.codes import Code
from printkit.findings import Report
from printkit.game.model import Component
from printkit.geometry import format_number
from printkit.impose.page import Page
from printkit.impose.sheets import (
    PieceSize,
    TooLarge,
    footprint,
    impose,
    leaves_header_room,
    needs_tiles,
    page_of,
    unfolded_sizes,
)
from printkit.print_spec import Margins


def check_fit(component: Component, size: PieceSize, page: Page, report: Report) -> bool:
    """Return whether a piece can be printed, and report it if it cannot, or only without a header."""
    tiled, origin = needs_tiles(size, page), component.template.origin
    try:
        if tiled or footprint(size, page) is None:
            impose([size], page)
    except TooLarge as error:
        room = (page if tiled else page_of(size, page)).printable
        unfolded = " unfolded" if size.backing == "fold" and not tiled else ""
        message = (
            f"{component.name} is {_dimensions(error.width, error.height)}{unfolded}, "
            f"and the page has room for {_dimensions(room.width, room.height)}"
        )
        if room != page.printable:
            message += " on both of its sides"
        hint = f"use a larger --page or a smaller overlap: a piece may span {limits.TILES} pages"
        report.error(Code.TOO_LARGE, message, hint if tiled else _remedies(size, page), origin)
        return False
    if not tiled and not leaves_header_room(size, page):
        message = f"{component.name} fills the page, so its sheets have no header or ruler"
        report.warning(Code.NO_HEADER, message, "use a larger --page or a smaller --margin", origin)
    return True


def _dimensions(width: float, height: float) -> str:
    return f"{format_number(width, 1)} x {format_number(height, 1)} mm"


def _remedies(size: PieceSize, page: Page) -> str:
    if page.registration:
        return "use a larger --page, or print it without --registration, whose marks take room"
    tiling = "or let it span pages with 'tile: true'"
    if (margin := _margins_that_fit(size, page)) is None:
        return f"use a larger --page, {tiling}"
    typed = ",".join(f"{format_number(side, 2)}mm" for side in (margin[:1] if margin.is_even else margin))
    return f"use --margin {typed} if your printer reaches that far, or a larger --page, {tiling}"


def _margins_that_fit(size: PieceSize, page: Page) -> Margins | None:
    """Return the margins that hold the piece, upright or turned, and are nearest to the page's own."""
    top, right, bottom, left = own = page_of(size, page).margin
    options = []
    for flat in unfolded_sizes(size):
        for width, height in (flat, flat[::-1]):
            if width <= page.width and height <= page.height:
                narrow = _within(left, right, page.width - width)
                low = _within(top, bottom, page.height - height)
                options.append(Margins(low[0], narrow[1], low[1], narrow[0]))
    if not options:
        return None
    if page.margin.is_even:
        return Margins.all_round(max(map(min, options)))
    best = min(options, key=lambda margins: sum(own) - sum(margins))
    return Margins(*map(min, best, page.margin))


def _within(first: float, second: float, spare: float) -> tuple[float, float]:
    """Shrink two facing margins in proportion, until together they take no more than `spare`."""
    if first + second <= spare:
        return first, second
    first, second = (math.floor(10 * side * spare / (first + second) + 1e-6) / 10 for side in (first, second))
    return first, second
