"""Draws each planned piece."""
