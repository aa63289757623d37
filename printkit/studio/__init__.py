"""Serves `printkit studio`, a local page on which to choose, preview, proofread and download a game."""
