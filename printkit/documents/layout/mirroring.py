"""Mirrors a page that was laid out from the left, for a language that reads from the right."""

from printkit.geometry import translation
from printkit.graphics import outlines
from printkit.graphics.display_list import Group, Item, Shape, bounds


def mirrored(item: Item, width: float = 0) -> Item:
    """Mirror an item. Rules and tints are reflected, but a line of text or a picture only changes sides."""
    if isinstance(item, Shape):
        return item._replace(outline=outlines.transformed(item.outline, (-1, 0, 0, 1, width, 0)))
    if isinstance(item, Group) and _only_arranges(item):
        x, y = item.matrix[4:]
        return item._replace(items=tuple(map(mirrored, item.items)), matrix=translation(width - x, y))
    box = bounds(item)
    return Group((item,), translation(width - box.x - box.right, 0)) if box else item


def _only_arranges(group: Group) -> bool:
    is_plain = group.matrix[:4] == (1, 0, 0, 1) and not group.clip
    return is_plain and all(isinstance(item, Group | Shape) for item in group.items)
