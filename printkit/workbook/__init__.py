"""Exports a game to a workbook, and imports the edits made there as a mod."""
