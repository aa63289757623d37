"""Turns an SVG tree into a display list."""
