"""Lays out blocks of text and pictures on pages."""
