"""Exports a game for print shops, print-on-demand services and Tabletop Simulator."""
