"""Puts pieces on each paper's pages, and keeps the manifest and the output folder."""
