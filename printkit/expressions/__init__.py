"""Runs Jinja in a sandbox. All use of Jinja's internals is in this package."""
