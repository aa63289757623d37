"""Fonts, shaping, line breaking, inline icons and fitting: the one text layout."""
