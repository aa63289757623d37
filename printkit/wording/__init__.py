"""Parses the markup of a game's texts, and translates them."""
