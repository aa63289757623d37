"""Lays out all text: chooses fonts, shapes words, breaks lines and shrinks them to fit."""
