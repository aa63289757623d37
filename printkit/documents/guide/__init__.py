"""The print guide."""
