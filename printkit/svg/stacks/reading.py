"""Reads a <g data-stack> and its children, lays them out, and reports what does not fit."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from lxml.etree import _Element

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault, suggest
from printkit.geometry import Box, Matrix, format_number, multiply, union
from printkit.graphics import hit_test
from printkit.graphics.display_list import Item, bounds
from printkit.svg import attributes
from printkit.svg.boxes import FITTED
from printkit.svg.document import State, SvgDocument, href_of, tag_of
from printkit.svg.placing import applies, transform_of
from printkit.svg.resources import Resources
from printkit.svg.shapes import SHAPES, outline_of
from printkit.svg.stacks.layout import Part, Size, Stack
from printkit.svg.stacks.parts import Figure, InnerStack, Words
from printkit.svg.tally import LETTERS_PER_ELEMENT, Tally
from printkit.svg.text.setter import STACK_LACK, STACK_MISFIT, STACK_SCALE, TextSetter

T = TypeVar("T")
# This attribute marks an inner stack that its outer stack has laid out.
_ARRANGED = "_arranged"
_SIDES = {"start": 0, "left": 0, "top": 0, "middle": 0.5, "centre": 0.5, "center": 0.5}
_SIDES |= {"end": 1, "right": 1, "bottom": 1}
_STRETCHED = FITTED - {"use", "svg"}
_PARTS = SHAPES | {"text", "flowRoot", "image", "use", "svg", "g", "a", "switch"}


def is_stack(element: _Element) -> bool:
    return element.get("data-stack") is not None


class Stacker:
    def __init__(
        self,
        resources: Resources,
        document: SvgDocument,
        tally: Tally,
        draw: Callable[[_Element, State], list[Item]],
    ) -> None:
        self._resources, self._document, self._tally, self._draw = resources, document, tally, draw
        # A stack that a <use> shows again starts from the attributes that its children had at first.
        self._as_written: dict[_Element, dict[str, str]] = {}

    def arrange(self, element: _Element, state: State) -> None:
        if element.get(_ARRANGED):
            return
        if (given := element.get("data-box")) is None:
            hint = 'say where it stands, as in data-box="5 5 53 78": x, y, width and height'
            raise Fault(Code.SVG, "this stack has no box", hint)
        box, stack = attributes.box(given), self._stack(element, state, 0)
        size = stack.size(box.width, box.height, 1)
        stack.place(box, 1)
        if not size.fits:
            self._report_overflow(element, stack, size, box, state)

    def _stack(self, element: _Element, state: State, depth: int) -> Stack:
        if depth > limits.NESTING:
            raise Fault(
                Code.LIMIT, f"this drawing nests more than {limits.NESTING} deep", "ungroup some of it"
            )
        is_down = self._choice(element, "data-stack", {"down": True, "right": False}, True)
        align = self._choice(element, "data-align", {**_SIDES, "stretch": None}, 0)
        parts = [
            (child, part)
            for child in element
            if tag_of(child) in _PARTS and (part := self._part(child, state, align, is_down, depth))
        ]
        return Stack(
            parts=[part for child, part in parts if child.get("data-behind") is None],
            behind=[part for child, part in parts if child.get("data-behind") is not None],
            is_down=is_down,
            is_mirrored=state.style.get("direction") == "rtl",
            gap=self._length(element, "data-gap", state) or 0,
            padding=self._length(element, "data-padding", state) or 0,
            justify=self._choice(element, "data-justify", {**_SIDES, "spread": None}, 0),
        )

    def _part(
        self, element: _Element, outer: State, align: float | None, is_down: bool, depth: int
    ) -> Part | None:
        """Return a child as a part of its stack, or None if the child is empty."""
        written = self._as_written.setdefault(element, dict(element.items()))
        element.attrib.clear()
        element.attrib.update(written)
        tag, document = tag_of(element), self._document
        with document.on_trial():
            try:
                style = document.style_of(element, outer.style)
                matrix = transform_of(document, element, outer._replace(style=style))
            except Fault:  # The child reports this when it is drawn.
                return None
        if style.get("display") == "none" or not applies(element, self._resources.language):
            return None
        state = State(style, multiply(outer.matrix, matrix), outer.viewport)
        grow = element.get("data-grow")
        asked: dict[str, Any] = {
            "grow": 0 if grow is None else self._length(element, "data-grow", state, grow.strip() or "1"),
            "length": self._length(element, "data-size", state),
            "align": self._choice(
                element, "data-align-self", {**_SIDES, "stretch": None}, None if tag == "line" else align
            ),
        }
        part: Part | None
        if is_stack(element) and _is_upright(matrix):
            part = self._inner_stack(element, state, matrix, asked, depth)
        elif tag == "text" and _is_upright(matrix) and element.find("{*}textPath") is None:
            part = self._words(element, state, matrix, asked, is_down)
        else:
            part = self._figure(element, outer, state, matrix, asked)
        # An empty child that grows still pushes its neighbours apart.
        return part or (Part(grow=asked["grow"]) if asked["grow"] else None)

    def _inner_stack(
        self, element: _Element, state: State, matrix: Matrix, asked: dict[str, Any], depth: int
    ) -> Part | None:
        stack = self._stack(element, state, depth + 1)
        element.set(_ARRANGED, "1")
        if all(type(part) is Part for part in stack.parts):
            for child in element.iterfind("*[@data-behind]"):
                child.set("display", "none")
            return None
        return InnerStack(stack=stack, matrix=matrix, wraps=True, **asked)

    def _words(
        self, element: _Element, state: State, matrix: Matrix, asked: dict[str, Any], is_down: bool
    ) -> Part | None:
        element.attrib.update({"data-box": "0 0 99 99", STACK_SCALE: "1"})
        with self._document.on_trial():
            try:
                setter = TextSetter(
                    self._document, element, state, self._resources.language, self._resources.icon
                )
            except Fault:
                return None
        if not (runs := setter.chunks[0].runs):
            return None
        letters = sum(len(run.text) for run in runs)
        self._tally.check_letters(letters)
        is_aligned = state.style.get("text-align") or state.style.get("text-anchor")
        return Words(
            setter=setter,
            matrix=matrix,
            count_letters=lambda: self._tally.game.add(1 + letters // LETTERS_PER_ELEMENT),
            follows=asked["align"] if is_down and not is_aligned else None,
            wraps=True,
            **asked,
        )

    def _figure(
        self, element: _Element, outer: State, state: State, matrix: Matrix, asked: dict[str, Any]
    ) -> Part | None:
        tag, is_behind = tag_of(element), element.get("data-behind") is not None
        if tag == "image" and not href_of(element):
            element.set("display", "none")
            return None
        stretches = tag in _STRETCHED and _is_upright(matrix)
        if is_behind and not stretches:
            hint = "make it an upright rect, ellipse or picture"
            raise Fault(Code.SVG, f"this <{tag}> cannot fill its stack", hint, self._document.origin(element))
        with self._document.on_trial():
            extent = self._extent(element, outer, state, matrix)
        if extent is None and not (
            stretches and (asked["grow"] or asked["length"] or is_behind or tag == "line")
        ):
            return None
        if tag == "line" and asked["align"] is None:
            thickness = state.style.stroke.width * matrix[3] if state.style.stroke else 0
            extent = Box(0, 0, thickness, thickness)
        elif extent is None or (tag == "image" and not (element.get("width") or element.get("height"))):
            # With no size of its own, it is as broad as the stack.
            extent = extent or Box(0, 0, 0, 0)
            asked["align"] = None if asked["length"] else asked["align"]
        return Figure(
            element=element,
            matrix=matrix,
            extent=extent,
            natural=Size(extent.width, extent.height),
            stretches=stretches,
            is_behind=is_behind,
            **asked,
        )

    def _extent(self, element: _Element, outer: State, state: State, matrix: Matrix) -> Box | None:
        """Return the room that a figure takes. A shape takes its own even if it has no paint."""
        try:
            if tag_of(element) in SHAPES:
                outline = outline_of(element, state)
                return hit_test.extent_of(outline).transformed(matrix) if outline else None
            width, height = (element.get(name) for name in ("width", "height"))
            if tag_of(element) == "image" and width and height:
                rectangle = element.makeelement("rect", dict(element.items()))
                return self._extent(rectangle, outer, state, matrix)
        except Fault:
            return None
        return union(map(bounds, self._draw(element, outer)))

    def _choice(self, element: _Element, name: str, choices: Mapping[str, T], default: T) -> T:
        if (given := element.get(name)) is None:
            return default
        if given.strip() not in choices:
            message, origin = f"{name} cannot be '{given[:40]}'", self._document.origin(element)
            raise Fault(Code.SVG, message, suggest(given, choices), origin)
        return choices[given.strip()]

    def _length(self, element: _Element, name: str, state: State, given: str | None = None) -> float | None:
        if (given := given or element.get(name)) is None:
            return None
        try:
            if (length := state.style.measure(given)) < 0 or given.endswith("%"):
                raise attributes.unreadable("a length from 0 up", given, "2")
        except Fault as fault:
            raise Fault(
                fault.code, f"{name}: {fault.message}", fault.hint, self._document.origin(element)
            ) from None
        return length

    def _report_overflow(self, element: _Element, stack: Stack, size: Size, box: Box, state: State) -> None:
        """Blame the longest text, which is the easiest to mend, or else the stack itself.

        A translator can mend only the catalogue, so a translated text is blamed first.
        """
        texts = list(_texts_in(stack))
        for words in texts:
            words.setter.element.set(STACK_MISFIT, "")
        origin, _ = self._document.lines_to_edit(element, self._document.origin(element))
        if texts and (size.height > box.height or size.width <= box.width + 0.01):
            suspects = [words for words in texts if words.setter.is_translated] or texts
            longest = max(
                suspects, key=lambda words: sum(len(run.text) for run in words.setter.chunks[0].runs)
            )
            longest.setter.element.set(STACK_MISFIT, str(origin))
            longest.setter.element.set(STACK_LACK, str((size.height - box.height) / longest.matrix[3]))
            return
        needs, has = (" x ".join(format_number(side, 1) for side in sides) for sides in (size[:2], box[2:]))
        message = f"the stack of {self._document.label} needs {needs}, and its box is {has}"
        fault = Fault(Code.OVERFLOW, message, "enlarge the box, or make its parts or gaps smaller", origin)
        self._document.fail(fault, element, box.transformed(state.matrix))


def _texts_in(stack: Stack) -> Iterator[Words]:
    for part in stack.parts:
        if isinstance(part, InnerStack):
            yield from _texts_in(part.stack)
        elif isinstance(part, Words):
            yield part


def _is_upright(matrix: Matrix) -> bool:
    return abs(matrix[1]) + abs(matrix[2]) < 1e-9 and min(matrix[0], matrix[3]) > 1e-9
