"""Holds one SVG tree while it is drawn: its ids, styles and places, and what drawing it has found."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault, Finding, Origin, Severity, finding
from printkit.game.keywords import Keywords
from printkit.geometry import Box, Matrix
from printkit.graphics.display_list import Item, Outline
from printkit.rules.survey import PawnPlace
from printkit.svg import attributes, stylesheets
from printkit.svg.cascade import ATTRIBUTE, Declarations
from printkit.svg.properties import ATTRIBUTES
from printkit.svg.styles import Style
from printkit.svg.vocabulary import unknown_attributes
from printkit.template.compile_svg import PLACE
from printkit.template.macro_calls import CALLED_AT, STYLED_BY_CALL
from printkit.template.phrases import TOKEN, Phrase

_SVG = "{http://www.w3.org/2000/svg}"
_HREF = "{http://www.w3.org/1999/xlink}href"
# Nearly every transform is different, and would keep like elements from sharing a Style.
_AS_ATTRIBUTES = {name: ATTRIBUTE + name for name in ATTRIBUTES if name != "transform"}
TEXT_TAGS = frozenset(("text", "flowRoot"))


class TextBox(NamedTuple):
    """A text box records a printed text: where it stands on the piece, in mm, and where it is written."""

    text: str
    box: Box
    size: float  # This is the text's smallest font size, in points.
    origin: Origin
    path: str
    frame: Box | None = None  # The frame is the box that the text was given to fit in.
    sources: tuple[Origin | None, ...] = ()  # Each phrase of the text has its origin here.
    wordings: tuple[str, ...] = ()  # Each phrase of the text has its words here.


class SetText(NamedTuple):
    """A set text holds what the legibility checks need to know of a text. Lengths are mm on the piece."""

    printed: TextBox
    items: Sequence[Item]
    matrix: Matrix
    styles: Sequence[Style]  # Only the styles of parts that print something are listed.
    reach: Box  # This box is roomy enough to hold all the text's ink.
    smallest: float
    largest: float
    fits: bool
    placed_at: Origin
    styled_at: Origin


class SetPicture(NamedTuple):
    """A set picture is a bitmap, or a drawing that holds a bitmap, as it is placed on the piece."""

    item: Item
    matrix: Matrix
    origin: Origin


class LocatedFinding(NamedTuple):
    finding: Finding
    box: Box | None


class State(NamedTuple):
    style: Style
    matrix: Matrix  # The matrix takes user units to mm on the piece.
    viewport: tuple[float, float]


def tag_of(element: _Element) -> str:
    """Return a tag without the SVG namespace. An editor's own elements keep theirs, and so match nothing."""
    return str(element.tag).removeprefix(_SVG)


def href_of(element: _Element) -> str:
    return (element.get("href") or element.get(_HREF) or "").strip()


def append_style(element: _Element, declarations: str) -> None:
    """Add declarations at the end of an element's style attribute, where they win over earlier ones."""
    element.set("style", f"{element.get('style', '').strip('; ')};{declarations}".lstrip(";"))


def _stray_code_fault() -> Fault:
    return Fault(Code.SVG, "this holds a code that only printkit may write", "retype it")


@dataclass
class SvgDocument:
    root: _Element
    file: str
    label: str  # Findings name the piece by this label.
    name_of: Callable[[str], str]  # This function gives the name under which a file was looked up.
    places: Mapping[int, Origin] = field(default_factory=dict)
    phrases: Sequence[Phrase] = ()
    pictures: Mapping[int, str] = field(default_factory=dict)  # These are the links of embedded pictures.
    keywords: Keywords | None = None
    own_row: str | None = None  # No other face prints the values whose paths start like this.
    page: Box = field(init=False)
    base_style: Style = field(init=False)  # The root inherits this style.
    has_blending: bool = False
    links_followed: int = 0  # These lead to another element, to another piece, or to a call-out.
    texts: list[TextBox] = field(default_factory=list)
    set_texts: list[SetText] = field(default_factory=list)
    set_pictures: list[SetPicture] = field(default_factory=list)
    keep_whole: list[Box] = field(default_factory=list)
    callouts: dict[str, Box] = field(default_factory=dict)
    pawn_places: list[PawnPlace] = field(default_factory=list)
    cuts: list[Outline] = field(default_factory=list)
    folds: list[Outline] = field(default_factory=list)
    line_origins: dict[Outline, Origin] = field(default_factory=dict)
    problems: list[LocatedFinding] = field(default_factory=list)

    @property
    def is_linked_file(self) -> bool:
        """Return whether this is a linked file, not a template. Only a template's elements have places."""
        return not self.places

    @property
    def other_uses(self) -> int:
        """Return a count that rises when an element looks beyond itself, or leaves a mark or a finding."""
        marks = len(self.set_pictures) + len(self.keep_whole) + len(self.pawn_places)
        return self.links_followed + marks + len(self.problems)

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """Forget what is recorded in a block, in which an element is only measured."""
        self._stylesheet_matches  # noqa: B018 - What is wrong with a style sheet is found only once.
        lists: list[list[Any]] = [value for value in vars(self).values() if isinstance(value, list)]
        lengths, callouts = [len(records) for records in lists], dict(self.callouts)
        try:
            yield
        finally:
            for records, length in zip(lists, lengths, strict=True):
                del records[length:]
            self.callouts = callouts

    def content_of(self, element: _Element) -> Hashable:
        """Return all that an element without children holds, or None if no other face can hold the same."""
        if element.get(PLACE) is None:
            return None
        parts: list[object] = []
        if element.text:
            parts += TOKEN.split(element.text)
            for index in range(1, len(parts), 2):
                phrase = parts[index] = self.phrase(str(parts[index]))
                if self.own_row and phrase.path.startswith(self.own_row):
                    return None
        return element.tag, *element.items(), self._stylesheet_matches.get(element), *parts

    @property
    def ids(self) -> dict[str, _Element]:
        self.links_followed += 1
        return self._ids

    @cached_property
    def _ids(self) -> dict[str, _Element]:
        return {name: element for element in reversed(list(self.root.iter())) if (name := element.get("id"))}

    @cached_property
    def _stylesheet_matches(self) -> Mapping[_Element, Declarations]:
        elements = [
            style for style in self.root.iter("{*}style") if style.get("type", "") in ("", "text/css")
        ]
        readable = [style.text for style in elements if style.text and self._is_readable(style, style.text)]
        return stylesheets.sheet("\n".join(readable)).matches_in(self.root) if readable else {}

    def _is_readable(self, element: _Element, css: str) -> bool:
        try:
            for complaint in stylesheets.sheet(css).complaints:
                self.unsupported(*complaint, element)
        except Fault as fault:
            self.fail(fault, element)
            return False
        return True

    def style_of(self, element: _Element, parent: Style) -> Style:
        given = element.items()
        declared = tuple([(_AS_ATTRIBUTES[name], value) for name, value in given if name in _AS_ATTRIBUTES])
        declared += self._stylesheet_matches.get(element, ())
        if inline := element.get("style"):
            declared += stylesheets.declarations(inline)
        style = parent.child(declared)
        if style.get("display") != "none":
            for complaint in (*style.complaints, *unknown_attributes(tag_of(element), tuple(element.keys()))):
                self.unsupported(*complaint, element)
        return style

    def style_in_place(self, element: _Element) -> Style:
        """Return the style of a definition, which inherits from where it stands and not from its user."""
        style = self.base_style
        for ancestor in reversed([element, *element.iterancestors()]):
            style = self.style_of(ancestor, style)
        return style

    def origin(self, element: _Element) -> Origin:
        place = None if self.is_linked_file else element.get(PLACE)
        try:
            return self.places[int(place or "")]
        except (ValueError, KeyError):  # An element that came through |safe, for example, has no place.
            file = self.origin(self.root).file if element is not self.root else self.file
            return Origin(file, element.sourceline)

    def phrase(self, token: str) -> Phrase:
        try:
            return self.phrases[int(token)]
        except (ValueError, IndexError):
            raise _stray_code_fault() from None

    def picture(self, number: str) -> str:
        try:
            return self.pictures[int(number)]
        except (ValueError, KeyError):
            raise _stray_code_fault() from None

    def lines_to_edit(self, element: _Element, own: Origin) -> tuple[Origin, Origin]:
        """Return the lines that position an element and that style it. Either may be a macro's call."""
        call = None if self.is_linked_file else element.get(CALLED_AT)
        if call is None or not call.isdecimal() or int(call) not in self.places:
            return own, own
        called_at = self.places[int(call)]
        return called_at, called_at if element.get(STYLED_BY_CALL) else own

    def target(self, link: str) -> _Element:
        name = attributes.fragment(link)
        if name not in self.ids:
            hint = "give an element of this file that id, or correct the link"
            raise Fault(Code.SVG, f"'{link}' names nothing in this file", hint)
        return self.ids[name]

    def fail(self, fault: Fault, element: _Element, box: Box | None = None) -> None:
        self.problems.append(LocatedFinding(fault.finding(self.origin(element)), box))

    def unsupported(self, message: str, hint: str, element: _Element) -> None:
        self.remark("warning", Code.SVG_UNSUPPORTED, message, hint, element)

    def remark(self, severity: Severity, code: Code, message: str, hint: str, element: _Element) -> None:
        self.problems.append(
            LocatedFinding(finding(severity, code, message, hint, self.origin(element)), None)
        )
