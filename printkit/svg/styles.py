"""Computes an element's style from its CSS declarations and its parent's style."""

import re
from functools import cached_property

from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import parse_length
from printkit.graphics.display_list import BLACK, Colour, Stroke
from printkit.graphics.text_decoration import NO_DECORATION, RULES, Decoration
from printkit.svg import attributes
from printkit.text.fonts import DEFAULT_FAMILY, INSTALLED, Fonts
from printkit.text.line_breaks import TextStyle
from printkit.text.shaping import Font

Declarations = tuple[tuple[str, str], ...]

_INHERITED = frozenset(
    """color fill fill-opacity fill-rule clip-rule stroke stroke-width stroke-opacity stroke-linecap
    stroke-linejoin stroke-dasharray stroke-dashoffset stroke-miterlimit paint-order visibility marker
    marker-start marker-mid marker-end font-family font-weight font-style font-variant font-variant-numeric
    letter-spacing word-spacing line-height text-anchor text-align text-transform dominant-baseline
    white-space text-wrap hyphens writing-mode direction data-min-size""".split()
)
_OWN = frozenset(
    """display opacity clip-path mask filter mix-blend-mode vector-effect transform transform-origin
    font-size font overflow text-decoration text-decoration-line text-decoration-style
    baseline-shift alignment-baseline
    shape-inside shape-subtract shape-padding inline-size data-valign stop-color stop-opacity""".split()
)
# These properties are not honoured. Each is listed with the values that ask for nothing.
_UNSUPPORTED = {
    "font-variant": ("normal", "none", "tabular-nums"),
    "mix-blend-mode": ("normal",),
    "shape-subtract": ("none",),
    "text-decoration-style": ("solid",),
    "transform-origin": ("0 0", "0px 0px"),
    "vector-effect": ("none",),
    "word-spacing": ("normal", "0", "0px"),
    "writing-mode": ("lr-tb", "lr", "horizontal-tb"),
}
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
# This prefix on a property's name stands for !important.
IMPORTANT = "!"
PROPERTIES = _INHERITED | _OWN
# Nearly every transform is different, and would keep like elements from sharing a Style.
ATTRIBUTES = PROPERTIES - {"transform"}
_FONT = re.compile(r"(.*?)([\d.]+(?:[a-z]+|%))(?:\s*/\s*(\S+))?\s+(.+)")
_SIZES = {"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
_RELATIVE_SIZES = {"smaller": "83%", "larger": "120%"}
# Superscripts and subscripts are shifted as far as Inkscape shifts them.
_SHIFTS = {"baseline": "0", "super": "40%", "sub": "-20%"}
_WEIGHTS = {"normal": 400, "bold": 700, "bolder": 700, "lighter": 300}


class Style:
    """A style holds computed properties. Like elements share one style, so each value is worked out once."""

    def __init__(
        self,
        values: dict[str, str],
        font_size: float = 16,
        fonts: Fonts = INSTALLED,
        decoration: Decoration = NO_DECORATION,
    ) -> None:
        self.decoration = decoration
        self.values, self.font_size, self.fonts = values, font_size, fonts
        self.get = values.get
        self._children: dict[Declarations, Style] = {}
        self._repainted: dict[tuple[tuple[str, Colour], ...], Style] = {}

    def child(self, declared: Declarations) -> "Style":
        if declared not in self._children:
            values = {name: value for name, value in self.values.items() if name in _INHERITED}
            important_last = sorted(declared, key=lambda declaration: declaration[0].startswith(IMPORTANT))
            for marked, value in important_last:
                name, value = marked.removeprefix(IMPORTANT), value.strip()
                if value == "inherit" and name in self.values and name != "font-size":
                    values[name] = self.values[name]
                elif value in ("inherit", "initial"):
                    values.pop(name, None)
                elif name == "font":
                    values.update(_font_shorthand(value))
                elif value not in ("unset", ""):
                    values[name] = value
            size = values.get("font-size", "100%")
            size = _RELATIVE_SIZES.get(size, size)
            font_size = _SIZES.get(size) or attributes.length(size, self.font_size, self.font_size)
            self._children[declared] = Style(values, font_size, self.fonts, self._decoration_of(values))
        return self._children[declared]

    def _decoration_of(self, child: dict[str, str]) -> Decoration:
        """Return a child's rules and baseline shift.

        Neither is inherited, but both reach all the text inside.
        """
        asked = f"{child.get('text-decoration', '')} {child.get('text-decoration-line', '')}".split()
        shift = child.get("baseline-shift", "baseline")
        rise = attributes.length(_SHIFTS.get(shift, shift), self.font_size, self.font_size)
        rules = tuple(rule for rule in RULES if rule in (*asked, *self.decoration.rules))
        return Decoration(rules, self.decoration.rise + rise)

    def repainted(self, paints: tuple[tuple[str, Colour], ...]) -> "Style":
        if paints not in self._repainted:
            values = {name: f"{paint.hex}{round(paint.alpha * 255):02x}" for name, paint in paints}
            self._repainted[paints] = Style(self.values | values, self.font_size, self.fonts, self.decoration)
        return self._repainted[paints]

    def length(self, name: str, default: float, whole: float = 0) -> float:
        value = self.get(name, "normal")
        if value in ("normal", "none", "auto"):
            return default
        if value.endswith("%") and not whole:
            raise Fault(Code.SVG, f"{name} cannot be a percentage", "write it as a length, such as 0.3")
        return attributes.length(value, whole, self.font_size)

    @cached_property
    def ignored(self) -> list[str]:
        """Return the names of the unsupported properties that this style tries to use."""
        return [name for name, plain in _UNSUPPORTED.items() if self.get(name, plain[0]) not in plain]

    @cached_property
    def colour(self) -> Colour:
        value = self.get("color", "black")
        return BLACK if value.lower() == "currentcolor" else attributes.colour(value)

    def _paint(self, name: str, default: str) -> Colour | None:
        value = self.get(name, default)
        if (
            value.lower() in ("none", "context-fill", "context-stroke")
            or self.get("visibility", "visible") != "visible"
        ):
            return None
        # This black is never printed: it stands in while a rasterised text is checked.
        if value.startswith("url("):
            return BLACK
        paint = self.colour if value.lower() == "currentcolor" else attributes.colour(value)
        alpha = paint.alpha * attributes.share(self.get(f"{name}-opacity", "1"))
        return paint._replace(alpha=alpha) if alpha else None

    @cached_property
    def fill(self) -> Colour | None:
        return self._paint("fill", "black")

    @cached_property
    def stroke(self) -> Stroke | None:
        paint, width = self._paint("stroke", "none"), self.length("stroke-width", 1)
        if paint is None or width <= 0:
            return None
        pattern = self.get("stroke-dasharray", "none").replace("none", "").replace(",", " ").split()
        dashes = tuple(abs(attributes.length(dash)) for dash in pattern)
        cap, join = self.get("stroke-linecap", "butt"), self.get("stroke-linejoin", "miter")
        offset, limit = self.length("stroke-dashoffset", 0), max(self.length("stroke-miterlimit", 4), 1)
        return Stroke(paint, width, cap, join, dashes if any(dashes) else (), offset, limit)

    @cached_property
    def stroke_first(self) -> bool:
        order = [layer for layer in self.get("paint-order", "").split() if layer != "markers"]
        return order[:1] == ["stroke"]

    @cached_property
    def opacity(self) -> float:
        return attributes.share(self.get("opacity", "1"))

    @cached_property
    def effect(self) -> str | None:
        """Return the effect, if any, that keeps an element and all that it holds from staying vector."""
        for name in ("filter", "mask", "fill", "stroke", *_MARKERS):
            if (value := self.get(name, "")).startswith("url(") and not attributes.fragment(value):
                raise Fault(
                    Code.SVG, f"this {name} names another file", "copy it into this file, and write url(#id)"
                )
        return next((name for name in ("filter", "mask") if self.get(name, "none") != "none"), None)

    @cached_property
    def paint_effect(self) -> str | None:
        """Return the kind of paint, if any, that keeps a shape of this style from staying vector."""
        if any(self.get(name, "").startswith("url(") for name in ("fill", "stroke")):
            return "gradient or pattern"
        return "marker" if any(self.get(name, "none") != "none" for name in _MARKERS) else None

    @cached_property
    def families(self) -> list[str]:
        return [name.strip().strip("'\"") for name in self.get("font-family", DEFAULT_FAMILY).split(",")]

    @cached_property
    def text_style(self) -> TextStyle:
        families = tuple(filter(None, map(self.fonts.family_named, self.families))) or (DEFAULT_FAMILY,)
        weight = self.get("font-weight", "normal")
        if self.font_size <= 0:
            raise Fault(Code.SVG, "this text has no size", "give it a font-size above 0")
        font = Font(
            families,
            _WEIGHTS.get(weight) or round(attributes.length(weight)),
            self.get("font-style", "normal") != "normal",
            self.length("letter-spacing", 0, self.font_size) / self.font_size,
            "tabular-nums" in self.get("font-variant-numeric", "") + self.get("font-variant", ""),
            self.fonts,
        )
        decoration = () if self.decoration == NO_DECORATION else (self.decoration,)
        return TextStyle(font, self.font_size, (self.fill, self.stroke, self.stroke_first, *decoration))

    @cached_property
    def min_size(self) -> float:
        """Return the smallest size that a text may shrink to, in mm on paper."""
        given = self.get("data-min-size", "6")
        size = parse_length(given, "pt")
        if size is None or size <= 0:
            raise attributes.unreadable("a size", given, "7 or 7pt")
        return size

    @cached_property
    def leading(self) -> float:
        value = self.get("line-height", "normal").replace("normal", "1.2")
        size = self.font_size
        share = (
            attributes.length(value) if value[-1].isdigit() else attributes.length(value, size, size) / size
        )
        # Inkscape writes 0 on a text whose lines each have their own.
        return share if share > 0 else 1.2


def _font_shorthand(value: str) -> dict[str, str]:
    match = _FONT.fullmatch(value.strip())
    if not match:
        raise attributes.unreadable("a font", value, "bold 4px 'Fira Sans'")
    words = match[1].split()
    return {
        "font-style": "italic" if "italic" in words else "normal",
        "font-weight": next((word for word in words if word in _WEIGHTS or word.isdigit()), "normal"),
        "font-size": match[2],
        "line-height": match[3] or "normal",
        "font-family": match[4],
    }
