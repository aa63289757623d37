"""Sets the print guide."""
