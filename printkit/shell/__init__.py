"""Holds the code that the command line and the studio share."""
