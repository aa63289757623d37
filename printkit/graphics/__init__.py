"""Defines the display list, and builds the geometry and lettering that go into it."""
