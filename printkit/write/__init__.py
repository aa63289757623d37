"""Sheets to files: PDF, SVG, PNG and the manifest."""
