"""Games of plain pieces, and measurements of the sheets that they print."""

import json
from ctypes import c_float
from itertools import combinations, permutations, product

import pypdfium2
from PIL import ImageChops

from printkit.geometry import Box
from support import MM, svg


def pieces_game(game, name="game", ids="A", **components):
    """Each component is (width, height, its keys in game.yaml). Faces read 'front A' and 'back A'."""
    files, definitions = {"ids.csv": "\n".join(["id", *ids, ""])}, {}
    for component, (width, height, keys) in components.items():
        for face in ("front", "back"):
            words = f'<text x="2" y="6" font-size="3">{face} {{{{ row.id }}}}</text>'
            files[f"{component}-{face}.svg"] = svg(words, width, height)
        back = {"back": f"{component}-back.svg"} if keys.get("back") is True else {}
        definitions[component] = {"template": f"{component}-front.svg", "each": "ids"} | keys | back
    definition = {"format": 1, "title": "Test", "tables": {"ids": "ids.csv"}, "components": definitions}
    return game(files | {"game.yaml": json.dumps(definition)}, name)


def box(entry):
    return Box(entry["x"], entry["y"], entry["width"], entry["height"])


def inked(image, per_mm=10):
    """The box around all the ink of a picture, or None."""
    found = ImageChops.invert(image.convert("L")).point(lambda level: level > 30).getbbox()
    return found and Box(
        *(length / per_mm for length in (*found[:2], found[2] - found[0], found[3] - found[1]))
    )


def crop(image, area, per_mm=10):
    return image.crop([round(edge * per_mm) for edge in (area.x, area.y, area.right, area.bottom)])


def upright(output, page, entry):
    """A placed face, turned back by the rotation that the manifest gives."""
    return output.image(page, entry).rotate(entry["rotation"], expand=True)


def page_lines(output, page=0):
    """The straight lines of a page, as boxes with no width or no height."""
    pdf_page, raw, lines = output.pdf()[page], pypdfium2.raw, []
    for path in pdf_page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=2):
        matrix, last = path.get_matrix(), None
        if path.container is not None:
            matrix = matrix.multiply(path.container.get_matrix())
        for index in range(raw.FPDFPath_CountSegments(path)):
            segment, x, y = raw.FPDFPath_GetPathSegment(path, index), c_float(), c_float()
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            across, up = matrix.on_point(x.value, y.value)
            point = across / MM, (pdf_page.get_height() - up) / MM
            if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
                (left, right), (top, bottom) = map(sorted, zip(last, point, strict=True))
                lines.append(Box(left, top, right - left, bottom - top))
            last = point
    return lines


def overlapping(boxes):
    return [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])]


def page_labels(pdf):
    return [pdf.get_page_label(number) for number in range(len(pdf))]


def close_cuts(boxes, within=2.5):
    """The pairs of boxes with parallel sides that are near each other, and yet not on one line.

    Such sides count if they come within 4 mm end to end, or if one, when cut on, would shave the other box.
    """
    found = []
    for turned in (boxes, [Box(area.y, area.x, area.height, area.width) for area in boxes]):
        for first, second in permutations(turned, 2):
            meet = max(first.y - second.bottom, second.y - first.bottom) < 4
            for own, other in product((first.x, first.right), (second.x, second.right)):
                if 0.06 < abs(own - other) < within and (meet or _runs_past(own, first, second, turned)):
                    found.append((first, second))
    return found


def _runs_past(x, start, goal, boxes):
    top, bottom = min(start.y, goal.y), max(start.bottom, goal.bottom)
    return not any(
        area.x + 0.06 < x < area.right - 0.06 and area.y < bottom and area.bottom > top for area in boxes
    )


def come_apart(boxes):
    """Whether cuts from edge to edge, again and again, separate all the boxes."""
    for start, end in (("x", "right"), ("y", "bottom")):
        ordered, reach = sorted(boxes, key=lambda area: getattr(area, start)), 0
        for index, bounds in enumerate(ordered):
            if index and getattr(bounds, start) > reach - 0.01:
                return come_apart(ordered[:index]) and come_apart(ordered[index:])
            reach = max(reach, getattr(bounds, end))
    return len(boxes) < 2
