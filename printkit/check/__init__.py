"""Game to findings: what can be proved from the data alone."""
