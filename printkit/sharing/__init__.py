"""Packs a game or a mod for someone else, and copies a game's files into a mod."""
