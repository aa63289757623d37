"""Writes pages as PDF, SVG or PNG. This package knows nothing of games."""
