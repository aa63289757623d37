"""The kinds of rule, one family to a module."""
