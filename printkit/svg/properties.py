"""Lists every CSS property that printkit knows, and what becomes of it in print.

The list is closed: a property that is not in it gets a warning.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from printkit.codes import Code
from printkit.findings import Fault, suggest
from printkit.svg import attributes, font_values

Check = Callable[[str], object]
BLEND_MODES = """normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light
    difference exclusion hue saturation color luminosity""".split()


class Property(NamedTuple):
    is_inherited: bool
    check: Check = str  # The check raises a Fault for a value that cannot be read.
    drawn: frozenset[str] | None = None  # Any other value gets a warning. With None, all values are drawn.


def _one_of(words: str, other: Check | None = None) -> Check:
    known = words.split()

    def check(value: str) -> None:
        if value not in known:
            if other is None:
                raise Fault(Code.SVG, f"'{value[:40]}' is not a known value here", suggest(value, known))
            other(value)

    return check


def _some_of(words: str) -> Check:
    check = _one_of(words)
    return lambda value: [check(word) for word in value.split()]


def _colour(value: str) -> None:
    if value.lower() != "currentcolor":
        attributes.colour(value)


def _paint(value: str) -> None:
    link, fallback = attributes.link_and_fallback(value)
    if (fallback or not link) and fallback.lower() not in ("none", "context-fill", "context-stroke"):
        _colour(fallback)


def _share(value: str) -> None:
    if not re.fullmatch(r"[-+.\deE]+%?", value):
        raise attributes.unreadable("an opacity", value, "0.5 or 50%")
    attributes.share(value)


def _lengths(value: str) -> None:
    for length in value.replace(",", " ").split():
        attributes.length(length)


def _only(values: str, *, inherited: bool = False) -> Property:
    return Property(inherited, str, frozenset(values.split()))


_length = attributes.length
_spacing = _one_of("normal", _length)
_rule = _one_of("nonzero evenodd")
_baseline = _one_of(
    """auto baseline alphabetic use-script no-change reset-size central middle hanging mathematical
    ideographic text-before-edge text-after-edge before-edge after-edge text-top text-bottom"""
)
_INHERITED: dict[str, Check] = {
    "clip-rule": _rule,
    "color": _colour,
    "data-bullet": str,
    "data-keywords": _one_of("on off"),
    "data-paragraph-gap": _length,
    "direction": _one_of("ltr rtl"),
    "dominant-baseline": _baseline,
    "fill": _paint,
    "fill-opacity": _share,
    "fill-rule": _rule,
    "font-stretch": font_values.stretch,
    "font-style": lambda value: _one_of("normal italic oblique")(value.split()[0]),
    "font-variation-settings": font_values.tagged,
    "font-weight": _one_of("normal bold bolder lighter", _length),
    "hyphens": _one_of("none manual auto"),
    "letter-spacing": _spacing,
    "line-height": _spacing,
    "paint-order": _some_of("normal fill stroke markers"),
    "stroke": _paint,
    "stroke-dasharray": _one_of("none", _lengths),
    "stroke-dashoffset": _length,
    "stroke-linecap": _one_of("butt round square"),
    "stroke-miterlimit": _length,
    "stroke-opacity": _share,
    "stroke-width": _length,
    "text-align": _one_of("start end left right center middle justify"),
    "text-anchor": _one_of("start middle end left center right"),
    "text-transform": _one_of("none uppercase lowercase capitalize"),
    "visibility": _one_of("visible hidden collapse"),
    "word-spacing": _spacing,
    "writing-mode": _one_of("lr-tb lr rl-tb rl horizontal-tb tb tb-rl vertical-rl vertical-lr"),
    **{name: font_values.check_of(name) for name in font_values.FEATURE_PROPERTIES},
    **dict.fromkeys("data-min-size font-family marker marker-end marker-mid marker-start".split(), str),
    **dict.fromkeys(("text-wrap", "white-space"), str),
}
_OWN: dict[str, Check] = {
    "alignment-baseline": _baseline,
    "baseline-shift": _one_of("baseline sub super", _length),
    "font": font_values.shorthand,
    "font-size": _one_of(" ".join((*font_values.SIZES, *font_values.RELATIVE_SIZES)), _length),
    "isolation": _one_of("auto isolate"),
    "mix-blend-mode": _one_of(" ".join(BLEND_MODES)),
    "opacity": _share,
    "stop-color": _colour,
    "stop-opacity": _share,
    "text-decoration-color": _colour,
    "transform": attributes.transform,
    "transform-box": _one_of("view-box fill-box content-box"),
    "transform-origin": lambda value: attributes.origin(value, 1, 1),
    **dict.fromkeys(
        """clip-path data-valign display filter inline-size mask overflow shape-inside shape-padding
        text-decoration text-decoration-line""".split(),
        str,
    ),
}
# These serve a screen, a pointer or an editor, or only the filters and masks that the rasteriser draws.
_NO_EFFECT = """animation background-clip border-radius box-sizing buffered-rendering
    color-interpolation-filters color-profile color-rendering color-scheme cursor enable-background
    flood-color flood-opacity
    font-optical-sizing font-smooth font-synthesis image-rendering lighting-color line-break mask-type outline
    overflow-wrap pointer-events shape-margin shape-rendering solid-color solid-opacity text-overflow
    text-rendering transition user-select will-change word-break word-wrap"""

PROPERTIES: dict[str, Property] = {
    **{name: Property(True, check) for name, check in _INHERITED.items()},
    **{name: Property(False, check) for name, check in _OWN.items()},
    "stroke-linejoin": _only("miter round bevel", inherited=True),
    "font-size-adjust": _only("none", inherited=True),
    "background": _only("none transparent new"),
    "background-color": _only("transparent"),
    "block-progression": _only("tb"),
    "clip": _only("auto"),
    "color-interpolation": _only("auto sRGB srgb"),
    "glyph-orientation-horizontal": _only("0 0deg"),
    "glyph-orientation-vertical": _only("auto"),
    "kerning": _only("auto"),
    "shape-subtract": _only("none"),
    "text-decoration-style": _only("solid"),
    "text-indent": _only("0 0px"),
    "text-orientation": _only("mixed auto"),
    "text-shadow": _only("none"),
    "unicode-bidi": _only("normal embed isolate"),
    "vector-effect": _only("none"),
}
# These count only in a style, and mean nothing as attributes.
ATTRIBUTES = frozenset(PROPERTIES) - {"isolation", "mix-blend-mode", "font-kerning"}
WITHOUT_EFFECT = frozenset(_NO_EFFECT.split())
INHERITED = frozenset(name for name, about in PROPERTIES.items() if about.is_inherited)


def has_no_effect(name: str) -> bool:
    """A name with a maker's prefix, such as -inkscape-stroke, means nothing to any other program."""
    return name in WITHOUT_EFFECT or (name.startswith("-") and not name.startswith("--"))
