"""Parses the values of SVG attributes: lengths, colours, transforms and view boxes."""

import math
import re
from functools import lru_cache

from tinycss2.color4 import parse_color

from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import IDENTITY, MM_PER, PX, Box, Matrix, Point, multiply, rotation, translation
from printkit.graphics.display_list import Colour

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(_NUMBER)
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*([a-zA-Z%]*)\s*")
_TRANSFORM = re.compile(r"[\s,]*([a-zA-Z]+)\s*\(([^)]*)\)[\s,]*")
_LARGEST = 1e9
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def unreadable(kind: str, text: str, example: str) -> Fault:
    text = text if len(text) < 60 else text[:57] + "..."
    return Fault(Code.SVG, f"'{text}' is not {kind}", f"write it like {example}")


@lru_cache(maxsize=4096)
def length(text: str, whole: float = 0, em: float = 16) -> float:
    """Parse a length into user units. A percentage is a share of `whole`."""
    try:
        number = float(text)
    except ValueError:
        match = _LENGTH.fullmatch(text)
        unit = match[2].lower() if match else ""
        relative = {"%": whole / 100, "em": em, "ex": em / 2, "rem": 16}
        factor = relative[unit] if unit in relative else MM_PER.get(unit, math.nan) / PX
        number = float(match[1]) * factor if match else math.nan
    if not abs(number) < _LARGEST:
        raise unreadable("a length", text, "12, 4.5mm or 50%")
    return number


def numbers(text: str) -> list[float]:
    found = [float(number) for number in _NUMBERS.findall(text)]
    leftover = re.sub(r"[\s,]|px|deg", "", _NUMBERS.sub("", text))
    if leftover or not all(abs(number) < _LARGEST for number in found):
        raise unreadable("a list of numbers", text, "0 0 63 88")
    return found


@lru_cache(maxsize=4096)
def box(text: str) -> Box:
    found = numbers(text)
    if len(found) != 4 or found[2] <= 0 or found[3] <= 0:
        raise unreadable("a box", text, "0 0 63 88: x, y, then a width and a height above 0")
    return Box(*found)


def parsable(css: str) -> str:
    """Return the CSS, unless it holds a number so long that tinycss2 might fail on it."""
    if digits := re.search(r"\d{300}", css):
        raise unreadable("a number", digits[0], "12.5")
    return css


@lru_cache(maxsize=1024)
def colour(text: str) -> Colour:
    # Older programs add the colour in their own profile, after the one for everyone else.
    parsed = parse_color(parsable(text.partition(" icc-color(")[0]))
    is_known = parsed is not None and not isinstance(parsed, str) and parsed.space in ("srgb", "hsl", "hwb")
    if is_known and all(math.isfinite(channel or 0) for channel in parsed):
        channels = [channel or 0 for channel in parsed.to("srgb")]
        if all(map(math.isfinite, channels)):
            red, green, blue, alpha = (min(max(channel, 0), 1) for channel in channels)
            return Colour(red, green, blue, alpha)
    raise unreadable("a colour", text, "black, #c00 or rgb(0, 80, 160)")


def share(text: str) -> float:
    return min(max(length(text, 1), 0), 1)


def fragment(text: str | None) -> str | None:
    """Return the id in url(#id) or #id."""
    match = re.match(r"""\s*(?:url\(\s*["']?)?#([^\s"')]+)""", text or "")
    return match[1] if match else None


def link_and_fallback(paint: str) -> tuple[str, str]:
    """Split a paint such as url(#fade) red. A paint that is no link is its own fallback."""
    if not paint.startswith("url("):
        return "", paint
    link, bracket, fallback = paint.partition(")")
    return link + bracket, fallback.strip()


def origin(text: str, width: float, height: float) -> Point:
    """Parse a transform-origin, within a box of the given size."""
    words = [*text.split()[:2], "center"][:2]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    x, y = (_SIDES.get(word, word) for word in words)
    return length(x, width), length(y, height)


def about(matrix: Matrix, point: Point) -> Matrix:
    return multiply(multiply(translation(*point), matrix), translation(-point[0], -point[1]))


@lru_cache(maxsize=4096)
def transform(text: str) -> Matrix:
    matrix = IDENTITY
    if _TRANSFORM.sub("", text).strip() not in ("", "none"):
        raise unreadable("a transform", text, "translate(4 5) rotate(90)")
    for name, arguments in _TRANSFORM.findall(text):
        step: Matrix
        match name, numbers(arguments):
            case "matrix", [a, b, c, d, e, f]:
                step = (a, b, c, d, e, f)
            case "translate", [x, *y] if len(y) < 2:
                step = translation(x, y[0] if y else 0)
            case "scale", [x, *y] if len(y) < 2:
                step = (x, 0, 0, y[0] if y else x, 0, 0)
            case "translateX" | "translateY", [by]:
                step = translation(by, 0) if name.endswith("X") else translation(0, by)
            case "scaleX" | "scaleY", [by]:
                step = (by, 0, 0, 1, 0, 0) if name.endswith("X") else (1, 0, 0, by, 0, 0)
            case "rotate", [angle]:
                step = rotation(angle)
            case "rotate", [angle, cx, cy]:
                step = multiply(rotation(angle, cx, cy), translation(-cx, -cy))
            case "skewX", [angle]:
                step = (1, 0, math.tan(math.radians(angle)), 1, 0, 0)
            case "skewY", [angle]:
                step = (1, math.tan(math.radians(angle)), 0, 1, 0, 0)
            case _:
                raise unreadable("a transform", text, "translate(4 5) rotate(90)")
        matrix = multiply(matrix, step)
    return matrix


def fitted(content: Box, frame: Box, aspect: str | None = None) -> Matrix:
    """Return the matrix that puts `content` in `frame`, as preserveAspectRatio says."""
    aspect = aspect or "xMidYMid"
    sx, sy = frame.width / content.width, frame.height / content.height
    if "none" not in aspect:
        sx = sy = max(sx, sy) if "slice" in aspect else min(sx, sy)
    across = 0 if "xMin" in aspect else 1 if "xMax" in aspect else 0.5
    down = 0 if "YMin" in aspect else 1 if "YMax" in aspect else 0.5
    x = frame.x + (frame.width - content.width * sx) * across - content.x * sx
    y = frame.y + (frame.height - content.height * sy) * down - content.y * sy
    return (sx, 0, 0, sy, x, y)
