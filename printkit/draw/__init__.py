"""Game and SVG template to Piece: a small display list that every writer reads."""
