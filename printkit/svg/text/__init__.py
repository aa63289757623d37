"""Sets SVG's text elements."""
