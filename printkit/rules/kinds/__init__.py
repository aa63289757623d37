"""Holds the kinds of rule, one family to a module."""
