"""What `--ink low` leaves out of a drawing."""

from collections.abc import Sequence

from lxml.etree import _Element

from printkit.graphics.display_list import Colour, Group, Item, Shape

# A colour is a tint if, on white, each of its channels is lighter than this: from #aaaaaa up.
_PALE = 0.665


def hide_decoration(root: _Element) -> None:
    """Hidden and not removed, since other elements may need a clip or a gradient that it holds."""
    for element in root.iter("*"):
        if element.get("data-decoration") is not None:
            element.set("style", f"{element.get('style', '').strip('; ')};display:none".lstrip(";"))


def has_decoration(root: _Element) -> bool:
    return any(each.get("data-decoration") is not None for each in root.iter("*"))


def without_tints(items: Sequence[Item], opacity: float = 1) -> tuple[Item, ...]:
    """Letters and lines stay, whatever their colour. A linked drawing is seen to when it is drawn."""
    return tuple(_without_tint(item, opacity) for item in items)


def _without_tint(item: Item, opacity: float) -> Item:
    if isinstance(item, Group):
        inner = without_tints(item.items, opacity * item.opacity)
        # The print checks find a text's items again by their identity.
        is_same = all(a is b for a, b in zip(inner, item.items, strict=True))
        return item if is_same else item._replace(items=inner)
    if not isinstance(item, Shape) or item.fill is None:
        return item
    darkest = min(item.fill[:3])
    if darkest == 1 or 1 - (1 - darkest) * item.fill.alpha * opacity < _PALE:
        return item
    # A pale panel still has to hide what lies under it. A dark veil hid nothing.
    return item._replace(fill=Colour(1, 1, 1, item.fill.alpha if darkest >= _PALE else 0))
