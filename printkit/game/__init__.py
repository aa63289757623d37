"""Files to Game: YAML and CSV, schema, mods, catalogues."""
