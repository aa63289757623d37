"""Reads the language codes that choose a text's direction, capitals and fallback fonts."""

import re


def base_language(code: str) -> str:
    """Return a language code without its region or script: pt-BR and pt_BR both give pt."""
    return re.split("[-_]", code)[0]
