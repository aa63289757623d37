"""Hashes a drawing. Manifests store the hash, so that a later build can tell what has changed.

The text that is hashed is a stored format. Its words are spelt out here, so that renaming a class or a field
does not make `--since` reprint every piece. tests/released/ holds hashes that must stay as they are.
"""

import hashlib
from collections.abc import Sequence
from functools import lru_cache

from printkit.graphics.display_list import Clip, Colour, Drawing, Group, Item, Letters, Picture, Shape, Stroke


def hash_text(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def digest_of(drawing: Drawing) -> str:
    """Return a hash that two drawings share if they hold the same items, grouped in the same way."""
    known: dict[str, str] = vars(drawing)  # The hash stays on the drawing, as a cached property would.
    if "digest" not in known:
        known["digest"] = hash_text(f"({describe_items(drawing.items)}, {drawing.width}, {drawing.height})")
    return known["digest"]


def describe_items(items: Sequence[Item]) -> str:
    return _in_brackets([_describe(item) for item in items])


def describe_clip(clip: Clip | None) -> str:
    return f"Clip(outline={clip.outline.data}, even_odd={clip.even_odd})" if clip else "None"


def _describe(item: Item) -> str:
    if isinstance(item, Shape):
        return f"Shape({item.outline.data} {item.even_odd} {_describe_paint(item.fill, item.stroke)})"
    if isinstance(item, Letters):
        text = "".join([word.text for word in item.words])
        place = f"{item.x:.4f} {item.y:.4f} {item.size:.4f} {item.width:.4f}"
        face = item.words[0].face.name + item.words[0].features
        return f"Letters({text!r} {face} {place} {_describe_paint(item.fill, item.stroke)})"
    if isinstance(item, Group):
        blend = item.blend and f", blend={item.blend}"
        return (
            f"Group(items={describe_items(item.items)}, matrix={_describe_numbers(item.matrix)}, "
            f"clip={describe_clip(item.clip)}, opacity={item.opacity}{blend})"
        )
    if isinstance(item, Picture):
        x, y, width, height = item.box
        return f"Picture(bitmap={item.bitmap.digest}, box=Box(x={x}, y={y}, width={width}, height={height}))"
    return f"Stamp(drawing={digest_of(item.drawing)}, matrix={_describe_numbers(item.matrix)})"


@lru_cache(maxsize=256)
def _describe_paint(fill: Colour | None, stroke: Stroke | None) -> str:
    line = stroke and (
        f"Stroke(colour={_describe_colour(stroke.colour)}, width={stroke.width}, cap='{stroke.cap}', "
        f"join='{stroke.join}', dashes={_describe_numbers(stroke.dashes)}, "
        f"dash_offset={stroke.dash_offset}, miter_limit={stroke.miter_limit})"
    )
    # Equal paints give one text, whether their numbers are whole or floating.
    return f"({_describe_colour(fill)}, {line})".replace(".0,", ",").replace(".0)", ")")


def _describe_colour(colour: Colour | None) -> str:
    if colour is None:
        return "None"
    plain = "Colour(red={}, green={}, blue={}, alpha={})".format(*colour)
    if (gradient := colour.gradient) is None:
        return plain
    stops = " ".join(f"{offset:.6f} {_describe_colour(stop)}" for offset, stop in gradient.stops)
    place = " ".join(f"{number:.6f}" for number in (*gradient.start, *gradient.end, *gradient.matrix))
    return f"{plain} Gradient({place} {stops})"


def _describe_numbers(numbers: Sequence[float]) -> str:
    return _in_brackets([str(number) for number in numbers])


def _in_brackets(parts: list[str]) -> str:
    return f"({parts[0]},)" if len(parts) == 1 else f"({', '.join(parts)})"
