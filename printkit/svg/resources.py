"""Declares what an element may ask for while it is drawn.

The painter provides these resources and also draws elements, so this protocol avoids an import cycle.
"""

from collections.abc import Callable, Hashable
from typing import Protocol

from printkit.graphics.display_list import Colour, Drawing
from printkit.svg.assets import Asset, Assets
from printkit.svg.fixed_parts import FixedPart
from printkit.svg.tally import GameTally


class Resources(Protocol):
    assets: Assets
    language: str
    piece: Callable[[str], Drawing]
    fixed_parts: dict[Hashable, FixedPart]
    tally: GameTally

    def icon(self, name: str, colour: Colour) -> Drawing: ...

    def drawing(self, asset: Asset, colour: Colour) -> Drawing: ...
