"""Builds each copy that a site offers, and gathers the site's files."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from printkit.findings import Fault, Finding, GameError
from printkit.game.locales import languages
from printkit.game.model import Edition
from printkit.game.presets import presets_of
from printkit.pipeline.files import files_of
from printkit.pipeline.results import BuildResult, Progress
from printkit.pipeline.stages import run_stages
from printkit.printout.file_names import FileNames
from printkit.publishing.assets import Pictures, font_files
from printkit.publishing.downloads import Offer, offer_of
from printkit.publishing.pages import TEMPLATES, Choice, Pages
from printkit.settings import Settings, parse_settings

Files = Iterator[tuple[str, bytes]]


def languages_of(game: Edition) -> list[str]:
    """Return the game's own language, and then those that it is translated into."""
    language = game.store.language
    return list(dict.fromkeys([language.code, language.source, *sorted(languages(game.folders))]))


@dataclass
class Site:
    # Each build loads the game anew, since it counts against limits that are meant for one build.
    load: Callable[[str], Edition]
    languages: Sequence[str]  # The site opens in the first.
    page_sizes: Sequence[str]
    progress: Progress
    findings: dict[Finding, None] = field(default_factory=dict)
    failed_with: str = ""  # These are the flags of a build that failed after others had passed.
    _has_built: bool = False

    def files(self) -> Files:
        """Yield each file's name and content. Raise GameError at the first build that has an error."""
        pictures, characters, names = Pictures(), set[str](), FileNames("fonts", "pictures")
        folders = {code: names.new(code) for code in self.languages}
        try:
            for code in folders:
                for name, data in self._files_in(code, folders, pictures):
                    characters.update(data.decode() if name.endswith(".html") else "")
                    yield name, data
        except Fault as fault:
            raise GameError([*self.findings, fault.finding()]) from None
        for done, file in enumerate(pictures.files(), 1):
            self.progress("Making the pictures", done, len(pictures))
            yield file
        yield from font_files(characters)
        for name in ("site.css", "search.js"):
            yield name, (TEMPLATES / name).read_text(encoding="utf-8").encode()

    def _files_in(self, code: str, folders: dict[str, str], pictures: Pictures) -> Files:
        names = FileNames()
        wanted = list(product([None, *presets_of(self.load(code))], self.page_sizes))
        offers: dict[Choice, Offer] = {}
        copies: dict[str | None, BuildResult] = {}
        for preset, page in wanted:
            self.progress(f"Publishing in {code}", len(offers), len(wanted))
            choice = Choice(preset, page, names.new(f"{preset or 'full'}-{page}"))
            build = run_stages(self.load(code), parse_settings(Settings(page=page, preset=preset)))
            self.findings |= dict.fromkeys(build.findings)
            if build.failed:
                flags = f"--lang {code} --page {page}" + (f" --preset {preset}" if preset else "")
                self.failed_with = flags if self._has_built else ""
                raise GameError(self.findings)
            self._has_built = True
            pdfs = {name: data for name, data in files_of(build) if name.endswith(".pdf")}
            yield from ((f"{folders[code]}/{choice.folder}/{name}", data) for name, data in pdfs.items())
            offers[choice] = offer_of(build, {name: len(data) for name, data in pdfs.items()})
            copies.setdefault(preset, build)
        for name, html in Pages(self.load, code, folders, pictures).written(copies, offers):
            yield name, html.encode()
        self.progress(f"Publishing in {code}", len(wanted), len(wanted))
