"""Makes the proof, which shows each piece beside its source."""
