"""Computes an element's style from its CSS declarations and its parent's style."""

import math
import re
from collections.abc import Sequence
from functools import cached_property

from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import parse_length
from printkit.graphics.display_list import BLACK, Colour, Stroke
from printkit.graphics.text_decoration import NO_DECORATION, RULES, Decoration, Rule
from printkit.svg import attributes, font_values
from printkit.svg.cascade import Complaint, Declarations, cascaded
from printkit.text.faces import FontFile
from printkit.text.fonts import DEFAULT_FAMILY, INSTALLED, Fonts
from printkit.text.line_breaks import TextStyle
from printkit.text.shaping import Font

_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
# Each shift has the font's metric for it, the ems to use if the font has none, and its direction.
_SHIFTS = {"super": ("SUPERSCRIPT_EM_Y_OFFSET", 0.4, 1), "sub": ("SUBSCRIPT_EM_Y_OFFSET", 0.2, -1)}
# A child inherits these as lengths, and not as so many of its own ems.
_LENGTHS = ("stroke-width", "stroke-dasharray", "stroke-dashoffset", "letter-spacing", "word-spacing")
_IN_EMS = re.compile(r"[-+]?[\d.]+e[mx]\b")
# These hold the paints of the nearest <use>, and are inherited as variables are.
_CONTEXT = {"context-fill": "--context fill", "context-stroke": "--context stroke"}


class Style:
    """A style holds computed properties. Like elements share one style, so each value is worked out once."""

    def __init__(
        self, values: dict[str, str], fonts: Fonts = INSTALLED, parent: "Style | None" = None
    ) -> None:
        self.values, self.fonts, self.get = values, fonts, values.get
        self.font_size: float = parent.font_size if parent else 16
        self.root_size: float = parent.root_size if parent else 0  # This is 0 until the root has its style.
        self.diagonal: float = parent.diagonal if parent else 0  # A stroke's percentages are shares of this.
        self.decoration: Decoration = parent.decoration if parent else NO_DECORATION
        self.complaints: Sequence[Complaint] = ()
        self._derived: dict[object, Style] = {}

    def child(self, declared: Declarations) -> "Style":
        if declared not in self._derived:
            values, complaints = cascaded(declared, self.values)
            child = Style(values, self.fonts, self)
            child.complaints = complaints
            size = values.get("font-size", "100%")
            size = font_values.RELATIVE_SIZES.get(size, size)
            child.font_size = font_values.SIZES.get(size) or self.measure(size, self.font_size)
            child.root_size = self.root_size or child.font_size
            if values.get("font-weight") in ("bolder", "lighter"):
                values["font-weight"] = str(font_values.weight(values["font-weight"], self.weight))
            for name in filter(values.__contains__, _LENGTHS):
                values[name] = _IN_EMS.sub(lambda ems: str(child.measure(ems[0])), values[name])
            child.decoration = self._decoration_of(child)
            self._derived[declared] = child
        return self._derived[declared]

    def _decoration_of(self, child: "Style") -> Decoration:
        """Return a child's rules and baseline shift.

        Neither is inherited, but both reach all the text inside.
        """
        asked = f"{child.get('text-decoration', '')} {child.get('text-decoration-line', '')}".split()
        shift = child.get("baseline-shift", "baseline")
        if shift in _SHIFTS:
            metric, usual, sign = _SHIFTS[shift]
            rise = sign * child.font.face.metric(metric, usual) * self.font_size
        else:
            rise = 0 if shift == "baseline" else attributes.length(shift, self.font_size, self.font_size)
        rules = {rule.kind: rule for rule in self.decoration.rules}
        for kind in (kind for kind in RULES if kind in asked):
            own = child.get("text-decoration-color") and child.plain_colour("text-decoration-color")
            rules[kind] = Rule(kind, own or child.fill, child.stroke)
        return Decoration(tuple(rules.values()), self.decoration.rise + rise)

    def repainted(self, changes: Declarations) -> "Style":
        """Return the same element's style, with some values changed."""
        if (key := ("repainted", changes)) not in self._derived:
            self._derived[key] = Style(self.values | dict(changes), self.fonts, self)
        return self._derived[key]

    def as_context(self) -> "Style":
        """Return the style of a <use>, whose content may name its paints: context-fill, context-stroke."""
        paints = ((key, self.paint_value(name.removeprefix("context-"))) for name, key in _CONTEXT.items())
        return self.repainted(tuple(paints))

    @cached_property
    def of_whole_text(self) -> "Style":
        """Return a <text>'s style. It keeps to its baseline, and paints the rules that a group asks for."""
        if self.decoration == NO_DECORATION:
            return self
        style, own = Style(self.values, self.fonts, self), self.get("text-decoration-color")
        rules = (rule if own else Rule(rule.kind, self.fill, self.stroke) for rule in self.decoration.rules)
        style.decoration = Decoration(tuple(rules))
        return style

    def within(self, viewport: tuple[float, float]) -> "Style":
        if (key := ("within", viewport)) not in self._derived:
            self._derived[key] = style = Style(self.values, self.fonts, self)
            style.diagonal = math.hypot(*viewport) / math.sqrt(2)
        return self._derived[key]

    def measure(self, length: str, whole: float = 0) -> float:
        if length.endswith("rem"):
            return attributes.length(length.replace("rem", "em"), whole, self.root_size or 16)
        return attributes.length(length, whole, self.font_size)

    def length(self, name: str, default: float, whole: float = 0) -> float:
        value = self.get(name, "normal")
        if value in ("normal", "none", "auto"):
            return default
        if value.endswith("%") and not whole:
            raise Fault(Code.SVG, f"{name} cannot be a percentage", "write it as a length, such as 0.3")
        return self.measure(value, whole)

    @cached_property
    def colour(self) -> Colour:
        return attributes.colour(self.get("color", "black"))

    def plain_colour(self, name: str, value: str = "") -> Colour:
        value = value or self.get(name, "black")
        return self.colour if value.lower() == "currentcolor" else attributes.colour(value)

    def paint_value(self, name: str) -> str:
        value = self.get(name, "black" if name == "fill" else "none")
        return self.get(_CONTEXT[value], "none") if value in _CONTEXT else value

    def _paint(self, name: str) -> Colour | None:
        value = self.paint_value(name)
        if value.lower() == "none" or self.get("visibility", "visible") != "visible":
            return None
        link, _ = attributes.link_and_fallback(value)
        paint = BLACK._replace(link=link) if link else self.plain_colour(name, value)
        alpha = paint.alpha * attributes.share(self.get(f"{name}-opacity", "1"))
        return paint._replace(alpha=alpha) if alpha else None

    @cached_property
    def fill(self) -> Colour | None:
        return self._paint("fill")

    @cached_property
    def stroke(self) -> Stroke | None:
        paint, width = self._paint("stroke"), self.length("stroke-width", 1, self.diagonal)
        if paint is None or width <= 0:
            return None
        pattern = self.get("stroke-dasharray", "none").replace("none", "").replace(",", " ").split()
        dashes = tuple(self.measure(dash, self.diagonal) for dash in pattern)
        if not any(dashes) or min(dashes) < 0:
            dashes = ()
        cap, join = self.get("stroke-linecap", "butt"), self.get("stroke-linejoin", "miter")
        offset, limit = (
            self.length("stroke-dashoffset", 0, self.diagonal),
            self.length("stroke-miterlimit", 4),
        )
        return Stroke(paint, width, cap, join, dashes, offset, max(limit, 1))

    @cached_property
    def stroke_first(self) -> bool:
        order = [layer for layer in self.get("paint-order", "").split() if layer != "markers"]
        return order[:1] == ["stroke"]

    @cached_property
    def opacity(self) -> float:
        return attributes.share(self.get("opacity", "1"))

    @cached_property
    def blend(self) -> str:
        mode = self.get("mix-blend-mode", "normal")
        return mode if mode != "normal" or self.get("isolation") == "isolate" else ""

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
    def has_linked_paint(self) -> bool:
        return any(self.paint_value(name).startswith("url(") for name in ("fill", "stroke"))

    @cached_property
    def borrows_linked_paint(self) -> bool:
        """Return whether a gradient comes from a <use>, and so must be fitted to all that the <use> draws."""
        names = ("fill", "stroke")
        return any(self.get(name) in _CONTEXT and self.paint_value(name).startswith("url(") for name in names)

    @cached_property
    def has_markers(self) -> bool:
        return any(self.get(name, "none") != "none" for name in _MARKERS)

    @cached_property
    def is_vertical(self) -> bool:
        return self.get("writing-mode", "lr").startswith(("tb", "vertical", "sideways"))

    @cached_property
    def baseline(self) -> str:
        name = self.get("alignment-baseline", "auto")
        name = self.get("dominant-baseline", "auto") if name in ("auto", "baseline") else name
        return (
            ""
            if name in ("auto", "baseline", "alphabetic", "use-script", "no-change", "reset-size")
            else name
        )

    @cached_property
    def alignment(self) -> str:
        """Return how the lines of a box are aligned."""
        return self.get("text-align") or self.get("text-anchor", "start")

    @cached_property
    def families(self) -> list[str]:
        return [name.strip().strip("'\"") for name in self.get("font-family", DEFAULT_FAMILY).split(",")]

    @cached_property
    def found_fonts(self) -> list[str | FontFile | None]:
        """Return the family or the single file that each name of `families` means."""
        return [self.fonts.family_named(name) or self.fonts.file_named(name) for name in self.families]

    @cached_property
    def weight(self) -> int:
        return font_values.weight(self.get("font-weight", "normal"), 400)

    @cached_property
    def font(self) -> Font:
        if self.font_size <= 0:
            raise Fault(Code.SVG, "this text has no size", "give it a font-size above 0")
        found = list(filter(None, self.found_fonts)) or [DEFAULT_FAMILY]
        font = Font(
            tuple(dict.fromkeys(name if isinstance(name, str) else name.families[0] for name in found)),
            self.weight,
            self.get("font-style", "normal") != "normal",
            self.length("letter-spacing", 0, self.font_size) / self.font_size,
            font_values.features(self.values),
            self.fonts,
            font_values.stretch(self.get("font-stretch", "normal")),
            font_values.tagged(self.get("font-variation-settings", "normal")),
            self.length("word-spacing", 0, self.font_size) / self.font_size,
        )
        if isinstance(file := found[0], FontFile):
            weight = max(file.nearest(font.weight), font.weight if font.weight >= 600 else 0)
            font = font._replace(weight=weight, italic=font.italic or file.italic, stretch=file.stretch)
        return font

    @cached_property
    def text_style(self) -> TextStyle:
        decoration = () if self.decoration == NO_DECORATION else (self.decoration,)
        return TextStyle(self.font, self.font_size, (self.fill, self.stroke, self.stroke_first, *decoration))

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
