"""The display list, and the geometry and lettering that go into it."""
