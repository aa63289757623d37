"""Holds a module for each command, named as it is typed. Python's own names get an underscore."""
