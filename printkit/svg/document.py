"""One SVG tree while it is drawn: its ids, styles, places, and what drawing it has shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault, Finding, Origin, Severity, finding
from printkit.geometry import Box, Matrix
from printkit.graphics.display_list import Item
from printkit.rules.survey import PawnPlace
from printkit.svg import attributes, styles, stylesheets
from printkit.svg.styles import Declarations, Style
from printkit.template.compile_svg import PLACE
from printkit.template.macro_calls import CALLED_AT, STYLED_BY_CALL
from printkit.template.phrases import Phrase

_SVG = "{http://www.w3.org/2000/svg}"
_HREF = "{http://www.w3.org/1999/xlink}href"


class TextBox(NamedTuple):
    """A text as printed: where it stands on the piece, in mm, and where it is written."""

    text: str
    box: Box
    size: float  # the smallest, in points
    origin: Origin
    path: str
    frame: Box | None = None  # the room that it was given
    sources: tuple[Origin | None, ...] = ()  # of all its phrases


class SetText(NamedTuple):
    """What the print checks need to know of a text. Lengths are mm on the piece."""

    printed: TextBox
    items: Sequence[Item]
    matrix: Matrix
    styles: Sequence[Style]  # of the parts that print something
    reach: Box  # roomy enough to hold all its ink
    smallest: float
    largest: float
    fits: bool
    placed_at: Origin
    styled_at: Origin


class SetPicture(NamedTuple):
    """A bitmap, or a drawing that holds one."""

    item: Item
    matrix: Matrix
    origin: Origin


class LocatedFinding(NamedTuple):
    finding: Finding
    box: Box | None


class State(NamedTuple):
    style: Style
    matrix: Matrix  # from user units to mm on the piece
    viewport: tuple[float, float]


def tag_of(element: _Element) -> str:
    """Without the SVG namespace. An editor's own elements keep theirs, and so match nothing."""
    return str(element.tag).removeprefix(_SVG)


def href_of(element: _Element) -> str:
    return (element.get("href") or element.get(_HREF) or "").strip()


@dataclass
class SvgDocument:
    root: _Element
    file: str
    label: str  # the piece, as findings name it
    name_of: Callable[[str], str]  # from a file to the name under which it was looked up
    places: Sequence[Origin] = ()
    phrases: Sequence[Phrase] = ()
    is_for_a_seat: bool = False
    page: Box = field(init=False)
    texts: list[TextBox] = field(default_factory=list)
    set_texts: list[SetText] = field(default_factory=list)
    set_pictures: list[SetPicture] = field(default_factory=list)
    keep_whole: list[Box] = field(default_factory=list)
    callouts: dict[str, Box] = field(default_factory=dict)
    pawn_places: list[PawnPlace] = field(default_factory=list)
    problems: list[LocatedFinding] = field(default_factory=list)

    @cached_property
    def ids(self) -> dict[str, _Element]:
        return {name: each for each in reversed(list(self.root.iter())) if (name := each.get("id"))}

    @cached_property
    def _matches(self) -> Mapping[_Element, Declarations]:
        elements = list(self.root.iter("{*}style"))
        readable = [each.text for each in elements if each.text and self._is_readable(each, each.text)]
        return stylesheets.sheet("\n".join(readable)).matches_in(self.root) if readable else {}

    def _is_readable(self, element: _Element, css: str) -> bool:
        try:
            for rule in stylesheets.sheet(css).ignored:
                self.unsupported(f"{rule} is not applied", "write plain CSS rules in this file", element)
        except Fault as fault:
            self.fail(fault, element)
            return False
        return True

    def style_of(self, element: _Element, parent: Style) -> Style:
        declared = tuple([item for item in element.items() if item[0] in styles.ATTRIBUTES])
        declared += self._matches.get(element, ())
        if inline := element.get("style"):
            declared += stylesheets.declarations(inline)
        style = parent.child(declared)
        for name in style.ignored:
            if style.get(name) != parent.get(name):
                self.unsupported(
                    f"'{name}' is not applied", "remove it, or draw that look with paths", element
                )
        return style

    def origin(self, element: _Element) -> Origin:
        place = element.get(PLACE) if self.places else None
        try:
            return self.places[int(place or "")]
        except (ValueError, IndexError):  # such as an element that came through |safe
            file = self.origin(self.root).file if element is not self.root else self.file
            return Origin(file, element.sourceline)

    def phrase(self, token: str) -> Phrase:
        try:
            return self.phrases[int(token)]
        except (ValueError, IndexError):
            raise Fault(Code.SVG, "this holds a code that only printkit may write", "retype it") from None

    def lines_to_edit(self, element: _Element, own: Origin) -> tuple[Origin, Origin]:
        """Where an element is given its place, and where its look. Either may be a macro's call."""
        call = element.get(CALLED_AT) if self.places else None
        if call is None or not call.isdecimal() or int(call) >= len(self.places):
            return own, own
        return self.places[int(call)], self.places[int(call)] if element.get(STYLED_BY_CALL) else own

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
