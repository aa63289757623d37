"""Reads the language codes that choose a text's direction, capitals and fallback fonts."""

from printkit.wording.language_codes import base_language

__all__ = ["base_language"]
