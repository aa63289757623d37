"""SVG's text elements."""
