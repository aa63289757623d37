"""Translates into a made-up language that shows which words are untranslatable and which boxes are tight."""

import re

from printkit.wording import markup

CODE = "pseudo"
_ACCENTS = str.maketrans("AaCcDdEeGgHhIiJjKkLlNnOoRrSsTtUuWwYyZz", "ÅåÇçĎđÉéĞğĦħÎîĴĵĶķŁłÑñÖöŘřŠšŢţÛûŴŵÝýŽž")
_TOKEN = re.compile(
    rf"(?P<braces>{markup.BRACES})|\[\^?[\w-]+\](?!\()|\]\([^()\s]*\)|\w+://\S+|\\.|(?P<word>[^\W\d_]+)"
)
# SVG path data such as L{x} {y}, which a template may build in a {% set %} block, is not prose.
PATH_DATA = re.compile(r"(?:[MLCQSTmlcqst] ?\{[^{}|]*\}(?:[ ,]\{[^{}|]*\})+ ?)+[Zz]?")


def pseudo(text: str) -> str:
    """Accent a text and make it a third longer, as German is. Placeholders and icons are kept."""

    def translate_token(token: re.Match[str]) -> str:
        if token["braces"]:
            head, bar, forms = token[0].partition("|")
            return head + bar + pseudo(forms)
        word = token["word"]
        if not word:
            return token[0]
        last_third = word[len(word) - round(len(word) / 3) :]
        return (word + last_third.lower()).translate(_ACCENTS)

    return text if PATH_DATA.fullmatch(text) else _TOKEN.sub(translate_token, text)
