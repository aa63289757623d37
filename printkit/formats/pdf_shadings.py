"""Describes a gradient as PDF shadings."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from printkit.formats.pdf_objects import Name
from printkit.graphics.display_list import Colour, Gradient, Stop

_SLIVER = 1e-4


def shadings(gradient: Gradient, *, of_opacity: bool = False) -> Iterator[dict[str, object]]:
    """Yield the shadings that paint a gradient's colours, or its opacity as greys, one over the other.

    A new shading starts at each hard edge, which a viewer would otherwise round to one of its 256 steps.
    """
    # A grey gradient is written as grey, so that a printer uses black ink alone.
    is_grey = all(colour.red == colour.green == colour.blue for _, colour in gradient.stops)

    def channels(colour: Colour) -> Sequence[float]:
        return [colour.alpha] if of_opacity else colour[:1] if is_grey else colour[:3]

    for index, stops in enumerate(_smooth_runs(gradient.stops)):
        start, end = (gradient.circle_at(stop.offset) for stop in (stops[0], stops[-1]))
        yield {
            "ShadingType": 3 if gradient.is_radial else 2,
            "ColorSpace": Name("DeviceGray" if is_grey or of_opacity else "DeviceRGB"),
            "Coords": [*start, *end] if gradient.is_radial else [*start[:2], *end[:2]],
            "Extend": [index == 0, True],
            "Function": _function(stops, channels),
        }


def _smooth_runs(stops: Sequence[Stop]) -> Iterator[list[Stop]]:
    runs = [[stops[0]]]
    for before, stop in pairwise(stops):
        if stop.offset - before.offset > _SLIVER:
            runs[-1].append(stop)
        elif stop.colour != before.colour:
            runs.append([stop])
    for run in runs:
        if len(run) > 1:
            yield run
        elif run is runs[0] or run is runs[-1]:  # An outermost stop paints all that lies beyond it.
            yield [run[0], run[0]._replace(offset=run[0].offset + _SLIVER)]


def _function(stops: Sequence[Stop], channels: Callable[[Colour], Sequence[float]]) -> dict[str, object]:
    start, length = stops[0].offset, stops[-1].offset - stops[0].offset
    return {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Bounds": [(stop.offset - start) / length for stop in stops[1:-1]],
        "Encode": [0, 1] * (len(stops) - 1),
        "Functions": [
            {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": channels(a.colour), "C1": channels(b.colour)}
            for a, b in pairwise(stops)
        ],
    }
