"""Names the colours that paper comes in."""

from typing import NamedTuple

WHITE = "white"


class Paper(NamedTuple):
    tint: str  # A sheet of the paper has this colour.
    ink: str  # This colour stands for the paper when a piece is printed on white.


PAPERS = {
    WHITE: Paper("#ffffff", "#000000"),
    "green": Paper("#a8dba0", "#1b7f3b"),
    "red": Paper("#f2918a", "#c62828"),
    "blue": Paper("#9cc7ef", "#1560bd"),
    "yellow": Paper("#fbee8a", "#b59a00"),
    "orange": Paper("#fbc07a", "#e8650a"),
    "purple": Paper("#c9aee6", "#7436b0"),
    "pink": Paper("#f9c4d8", "#d6408b"),
    "grey": Paper("#d0d0d0", "#666666"),
    "brown": Paper("#cfb08f", "#7a4a21"),
    "turquoise": Paper("#9fe3dc", "#008c86"),
    "cream": Paper("#fbf3d9", "#8f7f4f"),
    "lime": Paper("#d6ee8c", "#6f9a00"),
    "lilac": Paper("#e0d2f2", "#9470c8"),
    "salmon": Paper("#f9bba5", "#d9603b"),
    "gold": Paper("#efd170", "#a67c00"),
    "light-blue": Paper("#d0e8fa", "#3f97d3"),
    "light-green": Paper("#d5f0cf", "#55a555"),
}
_SYNONYMS = {"gray": "grey", "violet": "purple", "teal": "turquoise", "cyan": "turquoise", "ivory": "cream"}


def paper_named(name: str) -> str | None:
    name = "-".join(name.casefold().split())
    name = _SYNONYMS.get(name, name)
    return name if name in PAPERS else None
