"""Walks the elements of one SVG tree, and turns them into display items."""

import re
from collections.abc import Iterable
from functools import partial

from lxml.etree import _Element

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault, finding, suggest
from printkit.geometry import (
    IDENTITY,
    Box,
    invert,
    multiply,
    parse_length,
    scale_of,
    translation,
)
from printkit.graphics import outlines
from printkit.graphics.display_list import Clip, Item, Shape, grouped
from printkit.svg import attributes
from printkit.svg.assets import Vector
from printkit.svg.clips import NeedsRaster, clip_of, cuts, is_fitted
from printkit.svg.document import TEXT_TAGS, LocatedFinding, SetText, State, SvgDocument, href_of, tag_of
from printkit.svg.fixed_parts import FixedParts
from printkit.svg.gradients import has_pattern, shaded, with_paints_looked_up
from printkit.svg.images import linked, placed_image
from printkit.svg.marks import is_cut_or_fold, record_marks
from printkit.svg.other_files import borrowing
from printkit.svg.placing import applies, transform_of
from printkit.svg.resources import Resources
from printkit.svg.shapes import SHAPES, box_of, measure, painted
from printkit.svg.stacks.reading import Stacker, is_stack
from printkit.svg.styles import Style
from printkit.svg.tally import PIXELS_PER_ELEMENT, Tally
from printkit.svg.text.setter import TextSetter
from printkit.template.phrases import TOKEN

_CONTAINERS = frozenset(("g", "a", "switch"))
_DRAWN = SHAPES | TEXT_TAGS | _CONTAINERS | {"svg", "use", "image"}
_DEFINITIONS = frozenset(
    """defs style title desc metadata script symbol clipPath mask filter marker pattern linearGradient
    radialGradient view font font-face color-profile animate animateTransform set
    meshgradient hatch solidColor""".split()
)
_PAPER_UNIT = re.compile(r"(mm|cm|in|pt)$")


class ElementWalker:
    def __init__(self, resources: Resources, document: SvgDocument) -> None:
        self.resources, self.document = resources, document
        self.uses: list[_Element] = []
        self.tally = Tally(resources.tally, of_template=not document.is_linked_file)
        # The rasteriser cannot set these texts itself, so it is given their outlines.
        self.outlined_texts: dict[_Element, tuple[list[Item], Style]] = {}
        # While this is true, the walk only looks for faults in an element that will be rasterised.
        self.checking = False
        self._blanks = 0  # This counts the elements that print nothing, though they may take up room.
        self._stacker = Stacker(resources, document, self.tally, self._counted)
        self._fixed_parts = FixedParts(resources.fixed_parts, document, self.tally)

    def children(self, elements: Iterable[_Element], state: State) -> list[Item]:
        items: list[Item] = []
        for element in elements:
            items += (drawn := self.element(element, state))
            self._blanks += not drawn and tag_of(element) in _DRAWN
        return items

    def element(self, element: _Element, outer: State) -> list[Item]:
        if len(element) or self.checking or self.document.is_linked_file or element is self.document.root:
            return self._counted(element, outer)
        return self._fixed_parts.items(element, outer, self._counted)

    def _counted(self, element: _Element, outer: State) -> list[Item]:
        tag = tag_of(element)
        if tag not in _DRAWN:
            if tag not in _DEFINITIONS and not tag.startswith("{"):
                hint = "draw it with SVG's own shapes and text"
                self.document.unsupported(f"<{tag}> is not drawn", hint, element)
            return []
        game = self.tally.game
        game.depth += 1
        try:
            self.tally.add(1)
            if game.depth > limits.NESTING:
                raise Fault(
                    Code.LIMIT, f"this drawing nests more than {limits.NESTING} deep", "ungroup some of it"
                )
            return self._draw_element(element, tag, outer)
        except Fault as fault:
            if fault.code == Code.LIMIT:
                raise fault.at(self.document.origin(element)) from None
            self.document.fail(fault, element)
            return []
        finally:
            game.depth -= 1

    def _draw_element(self, element: _Element, tag: str, outer: State) -> list[Item]:
        if not applies(element, self.resources.language):
            return []
        style = self.document.style_of(element, outer.style)
        if style.get("display") == "none":
            return []
        if style.has_linked_paint and (tag in SHAPES or tag in TEXT_TAGS):
            style = with_paints_looked_up(self.document, style)
        if tag in SHAPES and is_cut_or_fold(element):  # The sheet draws these lines in its own way.
            style = style.repainted((("stroke", "none"), ("fill", style.get("fill", "none"))))
        state = State(style, outer.matrix, outer.viewport)
        if (matrix := transform_of(self.document, element, state)) is not IDENTITY:
            state = State(style, multiply(outer.matrix, matrix), outer.viewport)
            if scale_of(state.matrix) < 1e-9:
                return []
        if style.blend not in ("", "normal"):
            self.document.has_blending = True
            self.document.links_followed += 1
        texts_before, blanks = len(self.document.set_texts), self._blanks
        try:
            if (effect := self._effect_on(element, tag, style)) and not self.checking:
                raise NeedsRaster(effect)
            items = self._draw_content(element, tag, state)
            clip = (
                None if self.checking else self._clip(element, items, state, has_blanks=self._blanks > blanks)
            )
            if clip and not self.document.is_linked_file:
                self._warn_of_cut_texts(self.document.set_texts[texts_before:], clip, state)
        except NeedsRaster as need:
            if self.uses:  # The enclosing <use> is rasterised whole.
                raise
            del self.document.set_texts[texts_before:]
            return grouped(self._rasterise(element, outer, str(need)), blend=style.blend)
        record_marks(self.document, element, items, state)
        return grouped(items, matrix, clip, style.opacity, style.blend)

    def _effect_on(self, element: _Element, tag: str, style: Style) -> str | None:
        """Return what keeps an element from staying vector, if anything does."""
        if style.effect:
            return style.effect
        if style.has_markers and tag in SHAPES:
            return "marker"
        if style.has_linked_paint and (tag in SHAPES or tag in TEXT_TAGS):
            return "pattern" if style.borrows_linked_paint or has_pattern(self.document, style) else None
        return None

    def _clip(self, element: _Element, items: list[Item], state: State, *, has_blanks: bool) -> Clip | None:
        if (link := state.style.get("clip-path", "none")) == "none":
            return None
        if not link.startswith("url("):
            message = f"the clip '{link[:40]}' is not applied"
            self.document.unsupported(message, "draw its shape in a <clipPath>, and link to that", element)
            return None
        if has_blanks and is_fitted(self.document.target(link)):
            raise NeedsRaster("clip")
        return clip_of(self.document, link, items, state, self.tally)

    def _warn_of_cut_texts(self, texts: Iterable[SetText], clip: Clip, state: State) -> None:
        for text in texts:
            # Words that a template spells out may be cropped on purpose, and its author sees that.
            if text.printed.path and cuts(clip, state.matrix, text):
                name = text.printed.path.rpartition(".")[2]
                message = f"'{name}' of {self.document.label} is cut by a clip-path"
                hint = "give the text a box to shrink in, or enlarge the clip"
                warning = finding("warning", Code.TEXT_CLIPPED, message, hint, text.placed_at)
                self.document.problems.append(LocatedFinding(warning, text.printed.box))

    def _draw_content(self, element: _Element, tag: str, state: State) -> list[Item]:
        if tag in SHAPES:
            items = painted(element, state)
            if (
                tag != "rect"
                and items
                and isinstance(items[0], Shape)
                and (weight := items[0].outline.weight)
            ):
                self.tally.add(weight)
            if state.style.has_linked_paint and not self.checking and (box := box_of(items)):
                return list(shaded(self.document, items, box, state))
            return items
        if tag in TEXT_TAGS:
            return self._draw_text(element, state)
        if tag == "image":
            return placed_image(self.resources, self.document, self.tally, element, state)
        if tag == "use":
            return self._draw_use(element, state)
        if tag == "svg" and element is not self.document.root:
            self._keep_paper_size(element, state)
            return self._draw_viewport(element, element, state)
        if tag == "switch":
            language = self.resources.language
            usable = (child for child in element if tag_of(child) in _DRAWN and applies(child, language))
            return self.children(list(usable)[:1], state)
        self._warn_of_loose_text(element)
        if is_stack(element):
            self._stacker.arrange(element, state)
        return self.children(element, state)

    def _draw_text(self, element: _Element, state: State) -> list[Item]:
        document = self.document
        setter = TextSetter(document, element, state, self.resources.language, self.resources.icon)
        letters = sum([len(run.text) or 1 for chunk in setter.chunks for run in chunk.runs])
        self.tally.add_text(letters, setter.content.icons)
        if (effect := setter.effect) and not self.checking:
            raise NeedsRaster(effect)
        items = setter.items(is_rasterised=self.checking)
        if self.checking and setter.needs_outlining:
            self.outlined_texts[element] = items, state.style
        return items

    def _warn_of_loose_text(self, parent: _Element) -> None:
        for text in (parent.text, *[child.tail for child in parent]):
            for token in TOKEN.findall(text) if text and not text.isspace() else ():
                if words := self.document.phrase(token).plain.strip():
                    hint = "put it in a <text>; a comment is written <!-- like this -->"
                    self.document.unsupported(f"'{words[:30]}' is not printed", hint, parent)

    def _keep_paper_size(self, element: _Element, state: State) -> None:
        """Keep an included file of 63mm at 63 mm, where SVG would scale it with its parent's view box."""
        parent, origin = element.getparent(), self.document.origin
        self.document.links_followed += 1
        if parent is None or origin(parent).file == origin(element).file or not element.get("viewBox"):
            return
        for name in ("width", "height"):
            if _PAPER_UNIT.search(given := element.get(name, "")) and (length := parse_length(given)):
                element.set(name, str(length / scale_of(state.matrix)))

    def _draw_viewport(self, element: _Element, sized: _Element, state: State) -> list[Item]:
        """Draw a nested <svg> or a <symbol>. The width and height of `sized` win over the element's own."""
        width, height = (
            measure(sized, name, state, measure(element, name, state, whole))
            for name, whole in zip(("width", "height"), state.viewport, strict=True)
        )
        frame = Box(measure(element, "x", state), measure(element, "y", state), width, height)
        if width <= 0 or height <= 0:
            return []
        view = attributes.box(given) if (given := element.get("viewBox")) else Box(0, 0, width, height)
        matrix = attributes.fitted(view, frame, element.get("preserveAspectRatio"))
        viewport = view.width, view.height
        inner = State(state.style.within(viewport), multiply(state.matrix, matrix), viewport)
        # An <svg> with no size of its own is an included file, which only groups and does not clip.
        spills = state.style.get("overflow") in ("visible", "auto")
        clips = (given or "width" in element.attrib or sized is not element) and not spills
        clip = Clip(outlines.rectangle(*frame)) if clips else None
        return grouped(grouped(self.children(element, inner), matrix), clip=clip)

    def _draw_use(self, element: _Element, state: State) -> list[Item]:
        shift = translation(measure(element, "x", state), measure(element, "y", state))
        state = State(state.style.as_context(), multiply(state.matrix, shift), state.viewport)
        file, _, name = href_of(element).partition("#")
        if file and name:
            return grouped(self._draw_from_file(element, file, name, state), shift)
        target = self.document.target(href_of(element))
        if tag_of(target) not in _DRAWN | {"symbol"}:
            raise Fault(
                Code.SVG, f"a <{tag_of(target)}> cannot be drawn by <use>", "link it to a shape or a group"
            )
        if element in self.uses:
            raise Fault(Code.SVG, "this <use> draws itself", "link it to another element")
        self.uses.append(element)
        try:
            if tag_of(target) not in ("symbol", "svg"):
                return grouped(self.element(target, state), shift)
            style = self.document.style_of(target, state.style)
            if style.effect and not self.checking:
                raise NeedsRaster(style.effect)
            state = state._replace(style=style)
            items = self._draw_viewport(target, element, state)
            clip = None if self.checking else self._clip(target, items, state, has_blanks=False)
            return grouped(items, shift, clip, style.opacity)
        finally:
            self.uses.pop()

    def _draw_from_file(self, element: _Element, file: str, name: str, state: State) -> list[Item]:
        if self.checking:
            hint = "copy that element into this file, or take the <use> out from under the effect"
            self.document.unsupported("a <use> of another file is not drawn under an effect", hint, element)
            return []
        asset = linked(self.resources, self.document, file, element)
        if not isinstance(asset, Vector):
            raise Fault(Code.SVG, f"'{file}' is no SVG file", "show it with <image>")
        other = borrowing(asset, element, name, state, self.document.page)
        if name not in other.ids:
            raise Fault(Code.SVG, f"{asset.name} has no element '{name}'", suggest(name, other.ids))
        other.base_style = self.document.base_style
        walker = ElementWalker(self.resources, other)
        walker.tally = self.tally
        items = walker.element(other.root[-1][0], state)
        self.document.has_blending |= other.has_blending
        self.document.links_followed += other.has_blending
        self.document.problems += [LocatedFinding(found, None) for found, _ in other.problems]
        return items

    def _rasterise(self, element: _Element, outer: State, effect: str) -> list[Item]:
        from printkit.svg.effects import rasterised

        message = f"an element with a {effect} is printed as a bitmap"
        self.document.remark("note", Code.RASTERISED, message, "use plain fills to keep it vector", element)
        # The rasteriser skips what it cannot draw, so our own walk looks for the faults.
        self.checking = True
        try:
            self.element(element, outer)
        finally:
            self.checking = False
        picture = rasterised(
            self.document,
            element,
            outer.style,
            partial(linked, self.resources, self.document),
            self.outlined_texts,
            self.resources.language,
            self.resources.assets.dpi,
            lambda pixels: self.tally.game.add(pixels // PIXELS_PER_ELEMENT),
        )
        if picture is None:
            hint = "move it onto the page, and check what its url(#...) names"
            self.document.remark(
                "warning", Code.NOTHING_VISIBLE, f"this {effect} shows nothing", hint, element
            )
        return grouped([picture] if picture else [], invert(outer.matrix))
