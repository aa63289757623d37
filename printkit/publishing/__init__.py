"""Writes a game as a static web site."""
