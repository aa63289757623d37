"""Reads a game's files into nodes that know their file, line and column."""
