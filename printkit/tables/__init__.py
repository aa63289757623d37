"""Turns nodes into typed rows and values."""
