"""Places the marks by which a cutting machine finds a printed sheet.

The measures are those of Silhouette's three marks, as the inkscape-silhouette project draws them.
"""

from dataclasses import replace

from printkit.geometry import Box
from printkit.impose.page import Page
from printkit.print_spec import Margins

_INSET, _SQUARE, _ARM, _LINE = 10.0, 5.0, 20.0, 0.3
# Nothing else is printed this near to the end of an arm, where the sensor could take it for the mark.
_CLEARANCE = 2.0


def with_registration(page: Page) -> Page:
    """Return the page with marks, and with margins that keep all else out of the two ends that hold them."""
    top, right, bottom, left = (max(_INSET, side + _LINE / 2) for side in page.margin)
    frame = Box(left, top, page.width - left - right, page.height - top - bottom)
    across, down = (0, _ARM + _CLEARANCE) if page.height >= page.width else (_ARM + _CLEARANCE, 0)
    margin = Margins(top + down, right + across, bottom + down, left + across)
    return replace(page, margin=margin, registration=frame)


def registration_marks(page: Page) -> list[Box]:
    """Return the black rectangles that make up the marks on a sheet's front, before `Page.correction`.

    They are a square at the top left, and a right angle each at the top right and the bottom left.
    """
    if (frame := page.registration) is None:
        return []
    arms = [
        Box(frame.right - _ARM, frame.y, _ARM, 0),
        Box(frame.right, frame.y, 0, _ARM),
        Box(frame.x, frame.bottom, _ARM, 0),
        Box(frame.x, frame.bottom - _ARM, 0, _ARM),
    ]
    return [Box(frame.x, frame.y, _SQUARE, _SQUARE), *(arm.grown(_LINE / 2) for arm in arms)]
