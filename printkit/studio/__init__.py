"""`printkit studio`: a local page to choose, preview, proofread and download."""
