"""A page laid out from the left, turned round for a language that reads from the right."""

from printkit.geometry import translation
from printkit.graphics import outlines
from printkit.graphics.display_list import Group, Item, Shape, bounds


def mirrored(item: Item, width: float = 0) -> Item:
    """Rules and tints are reflected. A line of text or a picture changes sides in one piece."""
    if isinstance(item, Shape):
        return item._replace(outline=outlines.transformed(item.outline, (-1, 0, 0, 1, width, 0)))
    if isinstance(item, Group) and _only_arranges(item):
        x, y = item.matrix[4:]
        return item._replace(items=tuple(map(mirrored, item.items)), matrix=translation(width - x, y))
    box = bounds(item)
    return Group((item,), translation(width - box.x - box.right, 0)) if box else item


def _only_arranges(group: Group) -> bool:
    is_plain = group.matrix[:4] == (1, 0, 0, 1) and not group.clip
    return is_plain and all(isinstance(each, Group | Shape) for each in group.items)
