"""Flowing pages: the print guide."""
