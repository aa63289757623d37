"""Holds the starter files of `printkit new`, and the code that fills them in."""
