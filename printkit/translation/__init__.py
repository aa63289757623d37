"""Creates and updates the catalogues that translators work on."""
