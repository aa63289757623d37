"""Tells which language a code means, however it is spelt: pt_BR is pt-BR, and sr@latin is sr-Latn."""

import re
from collections.abc import Sequence
from functools import lru_cache

from printkit.files.nodes import normalise_name

LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*(@[A-Za-z]+)?")
# gettext names a script after an @. Any other word there is a variant, as in ca@valencia.
_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "arabic": "Arab", "devanagari": "Deva", "hebrew": "Hebr"}


@lru_cache(maxsize=256)
def standard_code(code: str) -> str:
    """Return a code as BCP 47 writes it. A name that is no code loses only its letter case and spacing."""
    from babel.core import get_global, parse_locale

    name = normalise_name(code)
    if not LANGUAGE_CODE.fullmatch(name):
        return name.replace("_", "-")
    try:
        language, region, script, variant, modifier = (*parse_locale(name), None)[:5]
    except ValueError:
        return re.sub("[_@]", "-", name)
    # A retired code such as iw has a successor, and one of three letters may have a shorter twin.
    successor = get_global("language_aliases").get(str(language), language)
    language, usual_region, usual_script, *_ = parse_locale(successor)
    if modifier in _SCRIPTS:
        script, modifier = _SCRIPTS[modifier], None
    parts = language, script or usual_script, region or usual_region, variant and variant.lower(), modifier
    return "-".join(filter(None, parts))


@lru_cache(maxsize=256)
def base_language(code: str) -> str:
    """Return a language's code without its region or script."""
    return standard_code(code).partition("-")[0]


def spelling_among(codes: Sequence[str], wanted: str) -> str | None:
    """Return the code that means the wanted language. Of several, the closest wins, and then the last."""
    same = [code for code in reversed(codes) if standard_code(code) == standard_code(wanted)]
    return max(same, key=lambda code: normalise_name(code) == normalise_name(wanted), default=None)


def wider_codes(code: str) -> list[str]:
    """Return a standard code and then its shorter forms: sr-Latn-RS, sr-Latn, sr."""
    parts = standard_code(code).split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


@lru_cache(maxsize=256)
def written_language(code: str) -> tuple[str, str]:
    """Return a code's language and script. Two codes can share a text only if both of these agree."""
    from babel.core import get_global

    likely = get_global("likely_subtags")
    spellings = [
        standard_code(code),
        *(likely.get(wider.replace("-", "_"), "") for wider in wider_codes(code)),
    ]
    script = re.search(r"[-_]([A-Z][a-z]{3})(?![a-z])", " ".join(spellings))
    return base_language(code), script[1] if script else ""
