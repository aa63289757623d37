"""Changes the files that people wrote, and keeps their comments, order and spelling."""
