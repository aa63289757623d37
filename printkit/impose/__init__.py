"""Piece sizes to sheets: packing, backs, tiling and marks. Pure geometry."""
