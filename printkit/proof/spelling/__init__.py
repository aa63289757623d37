"""Checks spelling."""
