"""A game out to a workbook, and what was edited there back as a mod."""
