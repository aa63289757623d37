"""rulebook.pdf: Markdown to content, content to slices, slices to pages."""
