"""Arranges piece sizes on sheets: packing, backs, tiling and marks. This package is pure geometry."""
