"""Stacks place their children one after another, each by its real size."""
