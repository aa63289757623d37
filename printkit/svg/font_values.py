"""Parses the CSS values that choose a font, and the variants of its letters."""

import re
from collections.abc import Callable, Mapping

from printkit.codes import Code
from printkit.findings import Fault, suggest
from printkit.svg import attributes

Tagged = tuple[tuple[str, float], ...]

SIZES = {"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
RELATIVE_SIZES = {"smaller": "83%", "larger": "120%"}
_WEIGHTS = {"normal": 400, "bold": 700}
_STRETCHES = {
    "ultra-condensed": 50,
    "extra-condensed": 62.5,
    "condensed": 75,
    "narrower": 75,
    "semi-condensed": 87.5,
    "normal": 100,
    "semi-expanded": 112.5,
    "expanded": 125,
    "wider": 125,
    "extra-expanded": 150,
    "ultra-expanded": 200,
}
_FONT = re.compile(r"(.*?)([\d.]+(?:[a-z]+|%))(?:\s*/\s*(\S+))?\s+(.+)")
_TAGGED = re.compile(r"""\s*["']([ -~]{4})["']\s*(on|off|[-+]?\d{1,5}(?:\.\d*)?)?\s*""")
# Each keyword of font-variant has the OpenType features that it turns on, or with a minus off.
_VARIANTS = {
    "normal": "",
    "auto": "",
    "small-caps": "smcp",
    "all-small-caps": "smcp c2sc",
    "petite-caps": "pcap",
    "all-petite-caps": "pcap c2pc",
    "unicase": "unic",
    "titling-caps": "titl",
    "lining-nums": "lnum",
    "oldstyle-nums": "onum",
    "proportional-nums": "pnum",
    "tabular-nums": "tnum",
    "diagonal-fractions": "frac",
    "stacked-fractions": "afrc",
    "ordinal": "ordn",
    "slashed-zero": "zero",
    "none": "-liga -clig -calt",
    "common-ligatures": "",
    "no-common-ligatures": "-liga -clig",
    "discretionary-ligatures": "dlig",
    "no-discretionary-ligatures": "",
    "historical-ligatures": "hlig",
    "no-historical-ligatures": "",
    "contextual": "",
    "no-contextual": "-calt",
    "historical-forms": "hist",
    "sub": "subs",
    "super": "sups",
    "jis78": "jp78",
    "jis83": "jp83",
    "jis90": "jp90",
    "jis04": "jp04",
    "simplified": "smpl",
    "traditional": "trad",
    "full-width": "fwid",
    "proportional-width": "pwid",
    "ruby": "ruby",
}
_VARIANT_KINDS = ("", "-alternates", "-caps", "-east-asian", "-ligatures", "-numeric", "-position")
FEATURE_PROPERTIES = (
    *(f"font-variant{kind}" for kind in _VARIANT_KINDS),
    "font-kerning",
    "font-feature-settings",
)


def weight(value: str, inherited: int) -> int:
    if value == "bolder":
        return 400 if inherited < 350 else 700 if inherited < 550 else 900
    if value == "lighter":
        return 100 if inherited < 550 else 400 if inherited < 750 else 700
    return _WEIGHTS.get(value) or round(attributes.length(value))


def stretch(value: str) -> float:
    if value not in _STRETCHES and not value.endswith("%"):
        raise attributes.unreadable("a font-stretch", value, "condensed or 75%")
    return _STRETCHES.get(value) or attributes.length(value, 100)


def tagged(value: str) -> Tagged:
    """Parse a list such as 'wght' 600, 'ss01' on."""
    found = []
    for part in value.split(",") if value != "normal" else ():
        if not (match := _TAGGED.fullmatch(part)):
            raise attributes.unreadable("a font's setting", value, "'wght' 600")
        found.append((match[1], float({"on": "1", None: "1", "off": "0"}.get(match[2], match[2]))))
    return tuple(found)


def _features_of(name: str, value: str) -> Tagged:
    if name == "font-feature-settings":
        return tagged(value)
    if name == "font-kerning":
        return (("kern", 0),) if value == "none" else ()
    if unknown := next((word for word in value.split() if word not in _VARIANTS), None):
        raise Fault(Code.SVG, f"'{unknown[:40]}' is not a font's variant", suggest(unknown, _VARIANTS))
    tags = (tag for word in value.split() for tag in _VARIANTS[word].split())
    return tuple((tag.removeprefix("-"), int(not tag.startswith("-"))) for tag in tags)


def check_of(name: str) -> Callable[[str], object]:
    return lambda value: _features_of(name, value)


def features(values: Mapping[str, str]) -> Tagged:
    """Return the OpenType features that a style asks for."""
    asked = (
        pair for name in FEATURE_PROPERTIES if name in values for pair in _features_of(name, values[name])
    )
    return tuple(sorted(dict(asked).items()))


def shorthand(value: str) -> dict[str, str]:
    match = _FONT.fullmatch(value.strip())
    if not match:
        raise attributes.unreadable("a font", value, "bold 4px 'Fira Sans'")
    words = [word for word in match[1].split() if word != "normal"]
    attributes.length(match[2])
    weights = (word for word in words if word in ("bold", "bolder", "lighter") or word.isdigit())
    return {
        **dict.fromkeys(FEATURE_PROPERTIES, "normal"),
        "font-style": "italic" if {"italic", "oblique"} & set(words) else "normal",
        "font-variant": "small-caps" if "small-caps" in words else "normal",
        "font-weight": next(weights, "normal"),
        "font-stretch": next((word for word in words if word in _STRETCHES), "normal"),
        "font-size": match[2],
        "line-height": match[3] or "normal",
        "font-family": match[4],
    }
