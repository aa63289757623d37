"""Describes one build as its visitor needs to know it: the work ahead, and each file to print."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.documents.guide.effort import effort_of, needs_of, sheet_count
from printkit.documents.guide.plan import page_in_words, time_in_words
from printkit.papers import PAPERS
from printkit.pipeline.results import BuildResult


class Download(NamedTuple):
    file: str
    title: str
    about: str
    size: str
    tint: str = ""  # A document has no paper colour.


class Offer(NamedTuple):
    page_title: str
    figures: list[str]
    advice: str
    downloads: list[Download]  # The guide is the first.


def offer_of(build: BuildResult, sizes: Mapping[str, int]) -> Offer:
    """`sizes` gives each file's length in bytes."""
    game, say = build.game, build.game.store.say

    def download(file: str, title: str, about: str, tint: str = "") -> Download:
        size = say("{size} MB", size=max(round(sizes[file] / 1e6, 1), 0.1))
        return Download(file, title, about, size, tint)

    def sheets(count: int) -> str:
        return say("{sheets} {sheets|sheet|sheets}", sheets=count)

    about = say("Read this first. It says what you need, and how to print and cut.")
    downloads = [download("guide.pdf", say("Print guide"), about)]
    for printout in build.printouts:
        sides = say("both sides") if printout.turning else say("one side")
        amount, tint = f"{sheets(len(printout.sheets))} · {sides}", PAPERS[printout.paper].tint
        downloads.append(download(printout.file, say(f"{printout.paper} paper"), amount, tint))
    if build.rulebook_pages:
        pages = say("{count} {count|page|pages}", count=len(build.rulebook_pages))
        downloads.append(download("rulebook.pdf", say("Rulebook"), pages))
    needs = needs_of(build.printouts, build.seating)
    effort = effort_of(needs.counted)
    players = say("{count} {count|player|players}", count=build.seating.players)
    figures = [
        *([players] if game.names_players else []),
        sheets(sheet_count(needs.counted)),
        say("{count} {count|piece|pieces}", count=effort.pieces),
        say("{time} to make", time=time_in_words(game, effort.minutes)),
    ]
    advice = needs.to_choose and say(
        "**Print only {players} of these {sets} colours**, one for each player. The totals on this "
        "page count {players}.",
        players=needs.chosen,
        sets=len(needs.to_choose),
    )
    return Offer(page_in_words(game, build.spec), figures, str(advice or ""), downloads)
