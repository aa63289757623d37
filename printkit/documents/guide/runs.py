"""Names the sheets and pages of a printout, and says how to print their backs."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from printkit.game.model import Edition
from printkit.printout.model import Printout
from printkit.wording.text import Text


def _ranges(game: Edition, numbers: Sequence[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return game.store.language.listed(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def pages_in_words(game: Edition, pages: Iterable[int]) -> Text:
    say, numbers = game.store.say, sorted(pages)
    if len(numbers) == 1:
        return say("page {number}", number=numbers[0])
    if numbers[-1] - numbers[0] + 1 == len(numbers):
        return say("pages {first}–{last}", first=numbers[0], last=numbers[-1])
    return say("pages {numbers}", numbers=_ranges(game, numbers))


def sheets_in_words(game: Edition, sheets: Iterable[int]) -> Text:
    say, numbers = game.store.say, sorted(sheets)
    if len(numbers) == 1:
        return say("sheet {number}", number=numbers[0])
    return say("sheets {numbers}", numbers=_ranges(game, numbers))


def sheets_with_pages(game: Edition, printout: Printout, sheets: Collection[int]) -> Text:
    """Name some sheets, and the pages to ask the printer for if their numbers are different."""
    planned = enumerate(printout.planned_pages(), printout.first_page or 1)
    pages = [number for number, page in planned if page.sheet in sheets]
    named = sheets_in_words(game, sheets)
    if pages == sorted(sheets):
        return named
    return game.store.say("{sheets} ({pages})", sheets=named, pages=pages_in_words(game, pages))


def file_or_pages(game: Edition, printout: Printout) -> str:
    first = printout.first_page
    return pages_in_words(game, range(first, first + printout.page_count)) if first else printout.file


def backed_pages(printout: Printout) -> dict[int, int]:
    """Map each sheet that has something on its back to the page of that back."""
    planned = enumerate(printout.planned_pages(), printout.first_page or 1)
    return {page.sheet: number for number, page in planned if page.name == "back" and page.side.placements}


def turning_advice(game: Edition, printouts: Sequence[Printout]) -> Iterator[Text]:
    say = game.store.say
    for turning in ("duplex-long", "duplex-short"):
        if files := [file_or_pages(game, printout) for printout in printouts if printout.turning == turning]:
            file = game.store.language.listed(files)
            if turning == "duplex-long":
                yield say("Print {file} on both sides, flipping on the **long edge**.", file=file)
            else:
                yield say("Print {file} on both sides, flipping on the **short edge**.", file=file)
    if by_hand := [printout for printout in printouts if printout.turning == "separate"]:
        yield from (_two_runs(game, printout) for printout in by_hand)
        yield from _reloading_advice(game)


def _two_runs(game: Edition, printout: Printout) -> Text:
    planned, backs = enumerate(printout.planned_pages(), printout.first_page or 1), backed_pages(printout)
    return game.store.say(
        "Print {file} in two runs. First print the fronts (**{fronts}**). Turn and reload **{sheets}**, "
        "and then print the backs (**{backs}**).",
        file=file_or_pages(game, printout),
        fronts=pages_in_words(game, (number for number, page in planned if page.name == "front")),
        sheets=sheets_in_words(game, backs),
        backs=pages_in_words(game, backs.values()),
    )


def _reloading_advice(game: Edition) -> Iterator[Text]:
    """Explain how to reload sheets for their backs, whichever way a printer feeds and stacks them."""
    yield game.store.say(
        "Before the fronts, pencil a cross on the top sheet in the tray, in the margin that feeds first. "
        "If it comes out on the printed side, reload with the **print facing down**; if not, **facing up**."
    )
    yield game.store.say(
        "The same end feeds first again, so that each sheet turns over its long edge. Reload no other "
        "sheets. Put the lowest number on top and the rest in order, and turn off any *Reverse order*."
    )
