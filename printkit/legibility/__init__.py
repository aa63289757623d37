"""Checks that a drawn piece can be read on paper."""
