"""Which line asked for a text or a picture that a macro draws.

A macro that sets one text is used all over a game, so its own line would tell an author nothing.
"""

import re

from markupsafe import Markup

# On an element: the place of the call that drew it, and whether that call chooses its size and colour.
CALLED_AT = "_by"
STYLED_BY_CALL = "_styled"

_OPENINGS = {tag: re.compile(rf'<{tag} (?:{CALLED_AT}="\d+" )?') for tag in ("text", "image", "rect")}


def credited(output: Markup, place: int) -> Markup:
    """A macro's output, with the call's place on its only text, its only picture and its only rectangle."""
    for tag, opening in _OPENINGS.items():
        if str.count(output, f"<{tag} ") == 1:
            output = Markup(opening.sub(f'<{tag} {CALLED_AT}="{place}" ', output))
    return output
