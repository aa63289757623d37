"""Keeps the record of who checked which piece, and tells what has changed since."""
