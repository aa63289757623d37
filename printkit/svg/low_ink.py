"""Takes decoration and pale tints out of a drawing, for `--ink low`."""

from collections.abc import Sequence

from lxml.etree import _Element

from printkit.graphics.display_list import Colour, Group, Item, Shape
from printkit.svg.document import append_style

# A colour is a tint if, on white, each of its channels is lighter than this: #aaaaaa or paler.
_PALE = 0.665


def hide_decoration(root: _Element) -> None:
    """Hide decorative elements. They are not removed, since others may need a clip or a gradient in them."""
    for element in root.iter("*"):
        if element.get("data-decoration") is not None:
            append_style(element, "display:none")


def has_decoration(root: _Element) -> bool:
    return any(element.get("data-decoration") is not None for element in root.iter("*"))


def without_tints(items: Sequence[Item], opacity: float = 1) -> tuple[Item, ...]:
    """Remove pale fills. Letters and lines stay, and a linked drawing loses its tints when it is drawn."""
    return tuple(_without_tint(item, opacity) for item in items)


def _without_tint(item: Item, opacity: float) -> Item:
    if isinstance(item, Group):
        inner = without_tints(item.items, opacity * item.opacity)
        # The print checks find a text's items again by their identity.
        is_same = all(a is b for a, b in zip(inner, item.items, strict=True))
        return item if is_same else item._replace(items=inner)
    if not isinstance(item, Shape) or item.fill is None or item.fill.gradient:
        return item
    darkest = min(item.fill[:3])
    if darkest == 1 or 1 - (1 - darkest) * item.fill.alpha * opacity < _PALE:
        return item
    # A pale panel still has to hide what lies under it. A dark veil hid nothing.
    return item._replace(fill=Colour(1, 1, 1, item.fill.alpha if darkest >= _PALE else 0))
