"""Sets the text that printkit itself writes on sheet headers, drafts and documents."""

import math
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.reading import locate_snippet
from printkit.findings import Fault
from printkit.geometry import PT
from printkit.graphics import lettering
from printkit.graphics.display_list import BLACK, Colour, Drawing, Item
from printkit.graphics.lettering import IconFinder
from printkit.text.fonts import DEFAULT_FAMILY, INSTALLED, Fonts
from printkit.text.layout import Frame, lay_out
from printkit.text.line_breaks import Run, TextStyle
from printkit.text.shaping import Font
from printkit.wording import markup

_LEADING = 1.3


def label_style(
    points: float, weight: int = 400, family: str = DEFAULT_FAMILY, colour: Colour = BLACK
) -> TextStyle:
    return TextStyle(Font((family,), weight), points * PT, (colour, None, False))


def _no_icon(name: str, _colour: Colour) -> Drawing:
    raise Fault(Code.UNKNOWN_ICON, f"there is no icon '{name}'", "remove it")


class Label(NamedTuple):
    """A label is a text that is set with its top at y = 0, and aligned on x = 0."""

    items: tuple[Item, ...]
    width: float
    height: float
    missing: str  # No font has these characters.


class Labeller(NamedTuple):
    language: str = "en"
    icon: IconFinder = _no_icon
    fonts: Fonts = INSTALLED

    def with_fonts(self, style: TextStyle) -> TextStyle:
        """Return the style with the game's own fonts as its fallbacks."""
        return style._replace(font=style.font._replace(fonts=self.fonts)) if self.fonts.own else style

    def __call__(self, text: str, style: TextStyle, width: float = math.inf, align: float = 0) -> Label:
        runs: list[Run] = []
        style = self.with_fonts(style)
        room = width if width < math.inf else 0
        for span in markup.parse(text):
            try:
                runs += lettering.runs_of((span,), style, self.icon)
            except Fault as fault:
                raise fault.at(locate_snippet(getattr(text, "origin", None), f"[{span.text}]")) from None
        block = lay_out(runs, Frame(width, leading=_LEADING), self.language)
        words = (part.word for line in block.lines for part in line.parts if part.word)
        return Label(
            tuple(lettering.set_block(block, 0, 0, align, _LEADING, style, room=room)),
            max((line.width for line in block.lines), default=0),
            block.height,
            "".join(word.missing for word in words),
        )

    def one_line(self, text: str, style: TextStyle, width: float, align: float = 0) -> Label:
        """Set a text on one line, and shorten it with an ellipsis if it is wider than `width`."""
        label = self(text, style, align=align)
        while label.width > width and len(text) > 1:
            text = text[: min(len(text) - 2, int(len(text) * width / label.width))] + "…"
            label = self(text, style, align=align)
        return label
