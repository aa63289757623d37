"""Loads a game and its mods, and plans what to print."""
