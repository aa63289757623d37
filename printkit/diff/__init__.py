"""Compares two games, or a game and its mod."""
