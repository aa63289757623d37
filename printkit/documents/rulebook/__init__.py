"""Sets rulebook.pdf: Markdown becomes content, content becomes slices, and slices become pages."""
