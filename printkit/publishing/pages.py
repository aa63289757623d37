"""Fills the HTML templates, which gives one language's pages."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from printkit.documents.guide.pages import credit_lines
from printkit.documents.rulebook.closing import about_errata
from printkit.game.model import Edition
from printkit.game.presets import presets_of
from printkit.pieces.drawer import Drawer
from printkit.pipeline.results import BuildResult
from printkit.printout.file_names import FileNames
from printkit.publishing.assets import Pictures
from printkit.publishing.downloads import Offer
from printkit.publishing.gallery import cover_of, families_of
from printkit.publishing.inline import Inline
from printkit.publishing.rules import Book, book_of, errata_of
from printkit.text.bidi import is_rtl
from printkit.wording import markup
from printkit.wording.language import language_name

TEMPLATES = Path(__file__).with_name("html")


class Choice(NamedTuple):
    preset: str | None  # The full copy has none.
    page: str
    folder: str


class Copy(NamedTuple):
    title: str
    about: str
    rules: str | None  # This is the page of its rulebook, if the game has one.


@dataclass(frozen=True)
class Pages:
    load: Callable[[str], Edition]
    code: str
    folders: Mapping[str, str]  # Each language has a folder.
    pictures: Pictures

    def written(
        self, builds: Mapping[str | None, BuildResult], offers: Mapping[Choice, Offer]
    ) -> Iterator[tuple[str, str]]:
        """Yield each page's path and HTML. `builds` has one for the full copy, and one for each preset."""
        game, folder = builds[None].game, self.folders[self.code]
        inline = Inline(builds[None].label, self.pictures)
        copies = _copies_of(game)
        families, errata = families_of(builds.values(), self.pictures), errata_of(game)
        first = next(iter(offers))
        files = {
            choice: "index.html" if choice == first else f"print-{choice.folder}.html" for choice in offers
        }
        environment = Environment(
            loader=FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters.update(rich=inline.text, plain=markup.plain)
        environment.globals.update(
            title=game.title,
            tag=game.store.language.tag,
            direction="rtl" if is_rtl(self.code) else "ltr",
            folder=folder,
            languages={
                other: language_name(code, native=True) or code for code, other in self.folders.items()
            },
            words=_own_words(game),
            credits=credit_lines(game),
            copies=copies,
            offers=offers,
            files=files,
            families=families,
            cover=cover_of(families),
            errata=list(errata.values()),
        )

        def page(template: str, file: str, preset: str | None = None, **names: object) -> tuple[str, str]:
            html = environment.get_template(template).render(file=file, copy=copies[preset], **names)
            return f"{folder}/{file}", html

        for choice, file in files.items():
            yield page("print.html", file, choice.preset, choice=choice)
        yield page("pieces.html", "pieces.html")
        # A preset's options may change the rules.
        books = {preset: self._book(build) for preset, build in builds.items() if game.rulebook}
        for preset, book in books.items():
            differ = len(set(books.values())) > 1
            yield page("rules.html", str(copies[preset].rules), preset, book=book, versions_differ=differ)
        if errata:
            yield page("errata.html", "errata.html")
        if self.code == next(iter(self.folders)):
            # A <base> lets the front page be the same page, with no redirect.
            yield "index.html", page("print.html", "index.html", choice=first, base=f"{folder}/")[1]

    def _book(self, build: BuildResult) -> Book:
        drawer = Drawer(self.load(self.code), build.seating)
        return book_of(drawer, Inline(drawer.label, self.pictures))


def _copies_of(game: Edition) -> dict[str | None, Copy]:
    names = FileNames()

    def rules(name: str) -> str | None:
        return f"{names.new(name)}.html" if game.rulebook else None

    copies: dict[str | None, Copy] = {None: Copy(game.store.say("The full game"), "", rules("rules"))}
    for name, preset in presets_of(game).items():
        copies[name] = Copy(preset.title, preset.about, rules(f"rules-{name}"))
    return copies


def _own_words(game: Edition) -> dict[str, str]:
    say = game.store.say
    return {
        "kind": say("A game to print and play"),
        "downloads": say("Downloads"),
        "pieces": say("Pieces"),
        "rules": say("Rules"),
        "errata": say("Errata"),
        "language": say("Language"),
        "make": say("Make your copy"),
        "read": say("Read the rules"),
        "see": say("See the pieces"),
        "version": say("Version"),
        "page_size": say("Page size"),
        "actual_size": say("Choose **Actual size** or **100\u00a0%**, never *Fit to page*."),
        "search": say("Search"),
        "nothing": say("Nothing matches. Try fewer words."),
        "back": say("back"),
        "contents": say("Contents"),
        "close": say("Close"),
        "about_errata": about_errata(game),
        "published": say("As published"),
        "printed": say("In this edition"),
        "why": say("Why"),
        "credit": say("Credit and licence"),
    }
