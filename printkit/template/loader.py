"""Loads templates and runs them on their data, giving SVG trees whose texts are parsed and translated."""

import re
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from jinja2 import BaseLoader, Environment, TemplateSyntaxError
from lxml.etree import _Element

from printkit.codes import Code
from printkit.dependencies import Memo, note
from printkit.expressions.sandbox import Sandbox, unknown_name
from printkit.files.reading import origin_at, read_text
from printkit.findings import (
    Fault,
    Origin,
    SharedReport,
)
from printkit.game.model import Edition
from printkit.geometry import parse_length
from printkit.template import editor_repairs
from printkit.template.amending import AmendedBook, amended_book
from printkit.template.compile_svg import PLACE, Message, parse_xml
from printkit.template.helpers import FIGURES
from printkit.template.markdown_inline import is_markdown
from printkit.template.phrases import Phrasing
from printkit.template.preparing import prepared
from printkit.wording.text import Text


class Templates(Phrasing, BaseLoader):
    def __init__(self, game: Edition, names: Mapping[str, object]) -> None:
        super().__init__(Sandbox(game.store, self, _check_include))
        self.game, self.report = game, SharedReport()
        self.rewritten: dict[str, str] = {}
        self.pictures: dict[int, str] = {}
        self._sources: dict[str, str] = {}
        self._files: Memo[str] = Memo()
        self._book: Memo[AmendedBook] = Memo()
        self._chapters_at: dict[Origin, str] = {}
        self.sandbox.offer({**FIGURES, **names})

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        file = self.read(template)
        return self.rewritten[file], file, lambda: bool(self.read(template))

    def read(self, template: str) -> str:
        """Make a template's places and messages known, without compiling it, and return its file."""
        # A kept piece asks this again, so that translators get the texts of templates that did not run.
        note(("template", str(template)))
        return self._files.get(template, self._read, template)

    def _read(self, template: str) -> str:
        path = self.game.folders.require(str(template), "template", getattr(template, "origin", None))
        file = str(path.absolute())
        self.names_by_file[file] = str(template)
        text = self._sources[template] = read_text(path, self.report)
        for index in () if is_markdown(template) else editor_repairs.emptied_paths(text):
            message = "this path is empty: Inkscape drops a path that holds Jinja"
            hint = "copy its d from the file as it was before, or delete the path"
            self.report.warning(Code.NOTHING_VISIBLE, message, hint, origin_at(file, text, index, 4))
        if is_markdown(template):
            text = self._amended(str(template), file) or text
        try:
            self.rewritten[file], places, messages, pictures = prepared(text, file, template)
        except Fault as fault:
            fault.origin = fault.origin and self.as_written(fault.origin)
            raise
        if file in self.spliced:
            places = {number: self.as_written(origin) for number, origin in places.items()}
            messages = {number: self._as_written(message) for number, message in messages.items()}
        self.places |= places
        self.messages |= messages
        self.pictures |= pictures
        return file

    def book(self) -> AmendedBook:
        """Return the rulebook's source, with the mods' changes to its passages."""
        note(("amendments",))
        return self._book.get(None, amended_book, self.game, self.report)

    def _amended(self, name: str, file: str) -> str | None:
        note(("amendments",))
        if not self.game.sources.amendments or name not in self.book().changed:
            return None
        chapter = self.book().chapters[name]
        self.spliced[file] = [line.origin for line in chapter.lines]
        for origin in self.spliced[file]:
            self._chapters_at[origin] = name
            self.names_by_file.setdefault(origin.file, name)
        return chapter.text + "\n"

    def _as_written(self, message: Message) -> Message:
        origin = message.text.origin
        return message._replace(text=Text(message.text, origin and self.as_written(origin)))

    def name_at(self, origin: Origin) -> str:
        """Return the name of the template that holds a place. A mod's passage is part of its chapter."""
        return self._chapters_at.get(origin.whole_line) or self.names_by_file[origin.file]

    def source_of(self, template: str) -> str:
        return self._sources[template]

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Put the running template aside, so that another can run."""
        running = self._row, self.phrases, dict(self.sandbox.modules)
        try:
            yield
        finally:
            self._row, self.phrases, self.sandbox.modules = running

    def text_of(self, template: Text, names: Mapping[str, Any]) -> str:
        """Run a template. Its tokens stand for `phrases`, which is a new list for each run."""
        self._row, self.phrases = names.get("row"), []
        try:
            with self.sandbox.budget.task(template):
                text = self.sandbox.render(template, names)
                self.sandbox.budget.expect(len(text))
                return text
        except Exception as error:
            fault = self.sandbox.fault_for(error, names).at(self._origin_of(error) or template.origin)
            if (unseen := unknown_name(error)) in names:
                fault.hint = f"pass {unseen} to the macro, or end the import with 'with context'"
            elif unseen == "row":
                fault.hint = "give the component a table to draw: 'each: cards'"
            raise fault from None

    def render(self, template: Text, names: Mapping[str, Any]) -> _Element:
        if is_markdown(template):
            hint = "name an SVG file; Markdown goes under 'rulebook:' in game.yaml"
            raise Fault(Code.FILE_KIND, f"'{template}' is Markdown, and no template", hint, template.origin)
        text = self.text_of(template, names)
        file = self.read(template)
        try:
            return parse_xml(text, file)
        except Fault as fault:
            # Loops have moved the lines, but the last element before the fault knows its own.
            assert fault.origin and fault.origin.line
            stamps = re.findall(f'{PLACE}="(\\d+)"', "\n".join(text.split("\n")[: fault.origin.line]))
            stamps = [stamp for stamp in stamps if len(stamp) < 30 and int(stamp) in self.places]
            fault.origin = self.places[int(stamps[-1])] if stamps else Origin(file, 1)
            raise

    def size_of(self, template: str) -> tuple[float, float]:
        """Return the size that is written in a template that cannot be drawn, or else the size of a card."""
        root = re.search(r"<svg[^>]*>", self._sources.get(template, ""))
        given = dict(re.findall(r"""\s(width|height)=["']([^"']*)""", root[0] if root else ""))
        width, height = (parse_length(given.get(name, ""), "px") or 0 for name in ("width", "height"))
        return (width, height) if min(width, height) > 1 else (63, 88)

    def _origin_of(self, error: Exception) -> Origin | None:
        if isinstance(error, TemplateSyntaxError):
            return self.as_written(Origin(error.filename or "", error.lineno))
        frames = reversed(list(traceback.walk_tb(error.__traceback__)))
        places = (Origin(frame.f_code.co_filename, line) for frame, line in frames)
        ours = [place for place in places if place.file in self.names_by_file]
        # Where the stack happens to run out says nothing; the line that keeps calling does.
        if isinstance(error, RecursionError):
            ours = [place for place, _ in Counter(ours).most_common()]
        return self.as_written(ours[0]) if ours else None


def _check_include(template: str, parent: str) -> None:
    if is_markdown(str(template)) and not is_markdown(parent):
        hint = "only a rulebook can include Markdown; keep a text that both print in the game's data"
        raise Fault(Code.FILE_KIND, f"'{template}' is Markdown, so an SVG cannot use it", hint)
