"""Runs a template on its data, which gives an SVG tree or Markdown."""
