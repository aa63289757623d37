"""Ceilings well above real use, so that a mistake is refused quickly. docs/limits.md lists them."""

FILE_BYTES = 50_000_000
NESTING = 100
ALIAS_VALUES = 1_000_000
PIECES = 100_000
PLAYERS = 24
IMAGE_PIXELS = 100_000_000
SVG_ELEMENTS = 200_000
REPEAT_LENGTH = 1_000_000
TILES = 400
SUPPLY = 1_000
