"""Sets the pages that are read and not cut: the guide, the rulebook and the printer test."""
