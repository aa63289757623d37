"""Checks the rules that a game declares about its data."""
