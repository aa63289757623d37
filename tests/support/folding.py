"""Folds a drawn piece in space, knowing only its cut and fold lines.

The sheet lies at z = 0 with its print towards negative z, and every fold turns away from the print.
"""

import math
from collections import defaultdict
from itertools import pairwise

from printkit.geometry import IDENTITY, multiply
from printkit.graphics import hit_test
from printkit.graphics.display_list import Group, Letters, Shape, Stamp

NEAR = 0.005


def minus(first, second):
    return tuple(a - b for a, b in zip(first, second, strict=True))


def dot(first, second):
    return sum(a * b for a, b in zip(first, second, strict=True))


class Panel:
    """A panel is a stretch of paper that no line crosses. `place` takes a point of the sheet into space."""

    def __init__(self, corners):
        self.corners, self.place = corners, None
        self.sides = list(pairwise([*corners, corners[0]]))
        self.area = sum(a[0] * b[1] - b[0] * a[1] for a, b in self.sides) / 2

    def holds(self, point):
        return hit_test.encloses([self.corners], point)

    def at(self, point):
        return self.place((*point, 0))

    @property
    def points(self):
        return [self.at(corner) for corner in self.corners]

    @property
    def outward(self):
        return minus(self.place((0, 0, -1)), self.place((0, 0, 0)))

    def from_space(self, point):
        """Return where a point in space lies on the sheet, and how far it is off this panel's plane."""
        origin = self.place((0, 0, 0))
        axes = (minus(self.place(axis), origin) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
        x, y, off = (dot(minus(point, origin), axis) for axis in axes)
        return (x, y), off

    def touches(self, point, reach=NEAR):
        flat, off = self.from_space(point)
        rim = [[*self.corners, self.corners[0]]]
        return abs(off) < reach and (self.holds(flat) or hit_test.has_edge_near(rim, flat, reach))

    def lies_on(self, other):
        return dot(self.outward, other.outward) > 0.999 and all(map(other.touches, self.points))


def _segments(lines):
    return [edge for line in lines for edge in hit_test.edges_of(hit_test.contours_of(line))]


def panels_of(face):
    """Return the panels into which the lines divide a piece, and the folds as pairs of corners."""
    cuts, creases = _segments(face.cuts), _segments(face.folds)
    corners = []
    for point in (point for edge in cuts + creases for point in edge):
        if all(math.dist(point, corner) > NEAR for corner in corners):
            corners.append(point)

    def split(edges):
        for edge in edges:
            on_it = [corner for corner in corners if hit_test.has_edge_near([edge], corner, NEAR)]
            for start, end in pairwise(sorted(on_it, key=lambda corner: math.dist(corner, edge[0]))):
                yield from ((start, end), (end, start))

    cut, folds = set(split(cuts)), set(split(creases))
    assert not cut & folds, "a line is both cut and folded"
    around = defaultdict(list)
    for start, end in sorted(cut | folds, key=lambda edge: math.atan2(*minus(edge[1], edge[0])[::-1])):
        around[start].append(end)
    panels, unwalked = [], cut | folds
    while unwalked:
        edge, ring = min(unwalked), []
        while edge in unwalked:
            unwalked.remove(edge)
            ring.append(edge[0])
            edge = edge[1], around[edge[1]][around[edge[1]].index(edge[0]) - 1]
        panels.append(Panel(ring))
    assert sum(panel.area < 0 for panel in panels) == 1, "some lines are not joined to the outline"
    return [panel for panel in panels if panel.area > 0], folds


def folded(face, angle_of=lambda hinge: 90):
    """Return the panels, each placed in space. The largest stays where it is."""
    panels, folds = panels_of(face)
    owners = {side: panel for panel in panels for side in panel.sides}
    first = max(panels, key=lambda panel: panel.area)
    first.place, waiting = (lambda point: point), [first]
    while waiting:
        panel = waiting.pop()
        for start, end in folds.intersection(panel.sides):
            beside = owners[end, start]
            assert beside is not panel, "a fold ends in the middle of a panel"
            if beside.place is None:
                beside.place = _hinged(panel.place, start, end, math.radians(angle_of((start, end))))
                waiting.append(beside)
            assert all(math.dist(panel.at(end), beside.at(end)) < NEAR for end in (start, end)), "it tears"
    assert all(panel.place for panel in panels), "a panel falls off"
    return panels


def _hinged(place, start, end, angle):
    along = tuple(part / math.dist(start, end) for part in minus(end, start))
    away = along[1], -along[0]

    def hinged(point):
        run, out = (dot(minus(point[:2], start), axis) for axis in (along, away))
        out, z = (
            out * math.cos(angle) - point[2] * math.sin(angle),
            out * math.sin(angle) + point[2] * math.cos(angle),
        )
        return place((*(start[i] + run * along[i] + out * away[i] for i in (0, 1)), z))

    return hinged


def painted(items, matrix=IDENTITY):
    """Yield each shape, text and picture with the matrix that puts it on the piece."""
    for item in items:
        if isinstance(item, Group):
            yield from painted(item.items, multiply(matrix, item.matrix))
        else:
            yield item, multiply(matrix, item.matrix) if isinstance(item, Stamp) else matrix


def _centre(item, matrix):
    if isinstance(item, Letters):
        return hit_test.moved((item.x + item.width / 2, item.y), matrix)
    x, y, width, height = item.drawing.box if isinstance(item, Stamp) else item.outline.bounds
    return hit_test.moved((x + width / 2, y + height / 2), matrix)


def printed_on(panel, face, kind):
    return [
        (item, matrix)
        for item, matrix in painted(face.drawing.items)
        if isinstance(item, kind) and panel.holds(_centre(item, matrix))
    ]


def is_hatched(panel, face):
    return any(shape.outline.commands.startswith("MLMLML") for shape, _ in printed_on(panel, face, Shape))


def top_of(panel, matrix):
    """Return the direction in space in which the top of a picture or text points."""
    top = minus(panel.at(hit_test.moved((0, -1), matrix)), panel.at(hit_test.moved((0, 0), matrix)))
    return tuple(part / math.hypot(*top) for part in top)
