"""A made-up language that shows which words cannot be translated, and which boxes are tight."""

import re

CODE = "pseudo"
_ACCENTS = str.maketrans("AaCcDdEeGgHhIiJjKkLlNnOoRrSsTtUuWwYyZz", "ÅåÇçĎđÉéĞğĦħÎîĴĵĶķŁłÑñÖöŘřŠšŢţÛûŴŵÝýŽž")
_TOKEN = re.compile(
    r"(?P<head>\{[^{}|]*)(?P<forms>\|[^{}]*)\}|\{[^{}]*\}|\[\^?[\w-]+\](?!\()|\]\([^()\s]*\)|\w+://\S+|\\.|(?P<word>[^\W\d_]+)"
)
# Such as L{x} {y}: a template that builds an outline in a {% set %} block.
PATH_DATA = re.compile(r"(?:[MLCQSTmlcqst] ?\{[^{}|]*\}(?:[ ,]\{[^{}|]*\})+ ?)+[Zz]?")


def pseudo(text: str) -> str:
    """About a third longer, as German is, with its placeholders and icons as they are."""

    def changed(token: re.Match[str]) -> str:
        if token["forms"]:
            return f"{token['head']}{pseudo(token['forms'])}}}"
        word = token["word"]
        return (
            (word + word[len(word) - round(len(word) / 3) :].lower()).translate(_ACCENTS)
            if word
            else token[0]
        )

    return text if PATH_DATA.fullmatch(text) else _TOKEN.sub(changed, text)
