"""The markup of texts, and their translation."""
