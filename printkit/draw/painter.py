"""An SVG tree to a drawing."""

from collections.abc import Iterable

from lxml.etree import _Element

from printkit import limits
from printkit.draw import attributes, outlines
from printkit.draw.assets import Asset, Assets, Vector
from printkit.draw.display import Clip, Colour, Drawing, Group, Item, Picture, Shape, Stamp, bounds
from printkit.draw.document import Document, State, href_of, tag_of
from printkit.draw.shapes import SHAPES, measure, outline_of
from printkit.draw.source import parse_xml
from printkit.draw.styles import Style
from printkit.draw.texts import TextSetter
from printkit.findings import Fault, Report
from printkit.geometry import IDENTITY, PX, Box, Matrix, invert, multiply, scale_of, translation, union

_CONTAINERS = frozenset(("g", "a", "switch"))
_DRAWN = SHAPES | _CONTAINERS | {"svg", "use", "image", "text", "flowRoot"}
_DEFINITIONS = frozenset(
    """defs style title desc metadata script symbol clipPath mask filter marker pattern linearGradient
    radialGradient view font font-face color-profile animate animateTransform set""".split()
)
# Inline pictures are printed about this high, in mm.
_ICON_SIZE = 12


class Painter:
    """Draws the documents of one game, and the icons and pictures that they link to."""

    def __init__(self, assets: Assets, language: str, report: Report) -> None:
        self.assets, self.language, self.report = assets, language, report
        self._base = Style({})
        self._drawings: dict[tuple[Asset, Colour], Drawing] = {}
        self._open: list[Vector] = []

    def draw(self, document: Document, base: Style | None = None) -> Drawing:
        root = document.root
        try:
            if tag_of(root) != "svg":
                raise Fault("svg", "this file does not start with <svg>", "save it as SVG")
            view, document.page = _page(root)
        except Fault as fault:
            raise fault.at(document.origin(root)) from None
        matrix = attributes.fitted(view, document.page, root.get("preserveAspectRatio"))
        matrix = IDENTITY if all(abs(a - b) < 1e-9 for a, b in zip(matrix, IDENTITY, strict=True)) else matrix
        items = _Walk(self, document).element(
            root, State(base or self._base, matrix, (view.width, view.height))
        )
        return Drawing(tuple(_grouped(items, matrix)), document.page.width, document.page.height)

    def icon(self, name: str, colour: Colour) -> Drawing:
        return self.drawing(self.assets.icon(name), colour)

    def drawing(self, asset: Asset, colour: Colour) -> Drawing:
        """A linked file. Its `currentColor`, and an icon's unpainted shapes, take `colour`."""
        if (asset, colour) not in self._drawings:
            if isinstance(asset, Vector):
                self._drawings[asset, colour] = self._vector(asset, colour)
            else:
                box = Box(0, 0, _ICON_SIZE * asset.width / asset.height, _ICON_SIZE)
                picture = Picture(asset.bitmap(box.width, box.height), box)
                self._drawings[asset, colour] = Drawing((picture,), box.width, box.height)
        return self._drawings[asset, colour]

    def _vector(self, asset: Vector, colour: Colour) -> Drawing:
        if asset in self._open:
            raise Fault("svg", f"{asset.name} holds itself", "break the loop")
        self._open.append(asset)
        try:
            document = Document(
                parse_xml(asset.text, asset.file), asset.file, asset.name, lambda _: asset.name
            )
            base = Style({"color": colour.hex, "fill": "currentColor" if asset.is_icon else "black"})
            drawing = self.draw(document, base)
        finally:
            self._open.pop()
        self.report.add(*(problem.finding for problem in document.problems))
        return drawing


def _page(root: _Element) -> tuple[Box, Box]:
    """The view box, and the page in mm."""
    view = attributes.box(given) if (given := root.get("viewBox")) else None
    width, height = (
        None if (size := root.get(name, "%")).endswith("%") else attributes.length(size)
        for name in ("width", "height")
    )
    if view:
        width = width or (height * view.width / view.height if height else view.width)
        height = height or width * view.height / view.width
    if not width or not height or min(width, height) < 0.01:
        raise Fault("svg", "this drawing has no size", 'give its <svg> a size: width="63mm" height="88mm"')
    return view or Box(0, 0, width, height), Box(0, 0, round(width * PX, 4), round(height * PX, 4))


def _grouped(
    items: list[Item], matrix: Matrix = IDENTITY, clip: Clip | None = None, opacity: float = 1
) -> list[Item]:
    plain = matrix == IDENTITY and clip is None and opacity == 1
    return items if plain or not items else [Group(tuple(items), matrix, clip, opacity)]


class _NeedsRaster(Exception):
    """Raised inside a <use>, which is then rasterised whole."""


class _Walk:
    def __init__(self, painter: Painter, document: Document) -> None:
        self.painter, self.document = painter, document
        self.uses: list[_Element] = []
        self.visited = 0

    def children(self, elements: Iterable[_Element], state: State) -> list[Item]:
        return [item for element in elements for item in self.element(element, state)]

    def element(self, element: _Element, outer: State) -> list[Item]:
        tag = tag_of(element)
        if tag not in _DRAWN:
            if tag not in _DEFINITIONS and not tag.startswith("{"):
                hint = "draw it with SVG's own shapes and text"
                self.document.remark("warning", "svg-unsupported", f"<{tag}> is not drawn", hint, element)
            return []
        self.visited += 1
        if self.visited > limits.SVG_ELEMENTS:
            message = f"this drawing has more than {limits.SVG_ELEMENTS:,} elements"
            raise Fault("limit", message, "simplify it", self.document.origin(element))
        try:
            return self._drawn(element, tag, outer)
        except Fault as fault:
            if fault.code == "limit":
                raise fault.at(self.document.origin(element)) from None
            self.document.fail(fault, element)
            return []

    def _drawn(self, element: _Element, tag: str, outer: State) -> list[Item]:
        style = self.document.style_of(element, outer.style)
        matrix = attributes.transform(given) if (given := element.get("transform")) else IDENTITY
        state = State(style, multiply(outer.matrix, matrix) if given else outer.matrix, outer.viewport)
        if style.get("display") == "none" or (given and scale_of(state.matrix) < 1e-9):
            return []
        try:
            painted = tag in SHAPES or tag in ("text", "flowRoot")
            if effect := style.effect or (painted and style.paint_effect):
                raise _NeedsRaster(effect)
            items = self._content(element, tag, state)
            clip = self._clip(style.get("clip-path", "none"), items, state)
        except _NeedsRaster as need:
            if self.uses:
                raise
            return self._raster(element, outer, str(need))
        if element.get("data-keep-whole") is not None and (box := union(map(bounds, items))):
            self.document.keep_whole.append(box.under(state.matrix))
        return _grouped(items, matrix, clip, style.opacity)

    def _content(self, element: _Element, tag: str, state: State) -> list[Item]:
        style = state.style
        if tag in SHAPES:
            outline = outline_of(element, state)
            if outline is None or not (style.fill or style.stroke):
                return []
            shape = Shape(
                outline,
                None if tag == "line" else style.fill,
                style.stroke,
                style.get("fill-rule") == "evenodd",
            )
            if style.stroke_first and shape.fill and shape.stroke:
                return [shape._replace(fill=None), shape._replace(stroke=None)]
            return [shape] if shape.fill or shape.stroke else []
        if tag in ("text", "flowRoot"):
            return TextSetter(self.document, element, state, self.painter.language, self.painter.icon).items()
        if tag == "image":
            return self._image(element, state)
        if tag == "use":
            return self._use(element, state)
        if tag == "svg" and element is not self.document.root:
            return self._viewport(element, element, state)
        if tag == "switch":
            usable = (
                each for each in element if tag_of(each) in _DRAWN and not each.get("requiredExtensions")
            )
            return self.children(list(usable)[:1], state)
        return self.children(element, state)

    def _viewport(self, element: _Element, sized: _Element, state: State) -> list[Item]:
        """A nested <svg> or a <symbol>. `sized` gives its width and height, if it has them."""
        width, height = (
            measure(sized, name, state, measure(element, name, state, whole))
            for name, whole in zip(("width", "height"), state.viewport, strict=True)
        )
        frame = Box(measure(element, "x", state), measure(element, "y", state), width, height)
        if width <= 0 or height <= 0:
            return []
        view = attributes.box(given) if (given := element.get("viewBox")) else Box(0, 0, width, height)
        matrix = attributes.fitted(view, frame, element.get("preserveAspectRatio"))
        inner = State(state.style, multiply(state.matrix, matrix), (view.width, view.height))
        # One with no size of its own is an included file, which only groups.
        clips = (given or "width" in element.attrib) and state.style.get("overflow") not in (
            "visible",
            "auto",
        )
        clip = Clip(outlines.rectangle(*frame)) if clips else None
        return _grouped(_grouped(self.children(element, inner), matrix), clip=clip)

    def _use(self, element: _Element, state: State) -> list[Item]:
        target = self.document.target(href_of(element))
        if element in self.uses or len(self.uses) > limits.NESTING:
            raise Fault("svg", "this <use> draws itself", "link it to another element")
        shift = translation(measure(element, "x", state), measure(element, "y", state))
        state = state._replace(matrix=multiply(state.matrix, shift))
        self.uses.append(element)
        try:
            if tag_of(target) != "symbol":
                return _grouped(self.element(target, state), shift)
            state = state._replace(style=self.document.style_of(target, state.style))
            return _grouped(self._viewport(target, element, state), shift)
        finally:
            self.uses.pop()

    def _linked(self, href: str, element: _Element) -> Asset:
        return self.painter.assets.linked(href, self.document.name_of(self.document.origin(element).file))

    def _image(self, element: _Element, state: State) -> list[Item]:
        if not href_of(element):
            raise Fault(
                "picture", "this picture names no file", "fill its link in, or leave it out with {% if %}"
            )
        if state.style.get("visibility", "visible") != "visible":
            return []
        asset = self._linked(href_of(element), element)
        drawing = self.painter.drawing(asset, state.style.colour) if isinstance(asset, Vector) else None
        own = drawing.box if drawing else Box(0, 0, asset.width, asset.height)  # type: ignore[union-attr]
        width, height = measure(element, "width", state), measure(element, "height", state)
        width = width or (height * own.width / own.height if height else own.width / (PX if drawing else 1))
        frame = Box(
            measure(element, "x", state),
            measure(element, "y", state),
            width,
            height or width * own.height / own.width,
        )
        if frame.width <= 0 or frame.height <= 0:
            return []
        matrix = attributes.fitted(own, frame, element.get("preserveAspectRatio"))
        placed, scale = own.under(matrix), scale_of(state.matrix)
        item: Item
        if isinstance(asset, Vector):
            item = Stamp(self.painter.drawing(asset, state.style.colour), matrix)
        else:
            # A linked drawing's final size is not known here, so its own pictures are kept fine.
            scale = scale if self.document.places else scale * 4
            item = Picture(asset.bitmap(placed.width * scale, placed.height * scale), placed)
        return _grouped([item], clip=None if frame.contains(placed) else Clip(outlines.rectangle(*frame)))

    def _clip(self, link: str, items: list[Item], state: State) -> Clip | None:
        if link == "none":
            return None
        source = self.document.target(link)
        matrix = attributes.transform(source.get("transform", ""))
        if source.get("clipPathUnits") == "objectBoundingBox" and (box := union(map(bounds, items))):
            matrix = multiply((box.width, 0, 0, box.height, box.x, box.y), matrix)
        style = self.document.style_of(source, Style({}))
        shapes = [(each, self.document.style_of(each, style)) for each in source if tag_of(each) in _DRAWN]
        shapes = [(each, own) for each, own in shapes if own.get("display") != "none"]
        if "clip-path" in style.values or any(tag_of(each) not in SHAPES for each, _ in shapes):
            raise _NeedsRaster("clip")
        parts = [
            outlines.transformed(outline, multiply(matrix, attributes.transform(each.get("transform", ""))))
            for each, _ in shapes
            if (outline := outline_of(each, state))
        ]
        even_odd = any(own.get("clip-rule") == "evenodd" for _, own in shapes)
        return Clip(outlines.joined(parts or [outlines.rectangle(0, 0, 0, 0)]), even_odd)

    def _raster(self, element: _Element, outer: State, effect: str) -> list[Item]:
        from printkit.draw.raster import rasterised

        message = f"an element with a {effect} is printed as a bitmap"
        self.document.remark("note", "rasterised", message, "use plain fills to keep it vector", element)
        picture = rasterised(self.document, element, lambda href: self._linked(href, element))
        return _grouped([picture] if picture else [], invert(outer.matrix))
