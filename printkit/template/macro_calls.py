"""Records which line called the macro that draws a text or a picture.

A macro that sets one text is used all over a game, so its own line would tell an author nothing.
"""

import re

from markupsafe import Markup

# These attributes give the place of the call that drew an element, and say whether that call chooses the
# element's size and colour.
CALLED_AT = "_by"
STYLED_BY_CALL = "_styled"

_OPENINGS = {tag: re.compile(rf'<{tag} (?:{CALLED_AT}="\d+" )?') for tag in ("text", "image", "rect")}


def credited(output: Markup, place: int) -> Markup:
    """Stamp the call's place on a macro's text, picture and rectangle, where it draws only one of a kind."""
    text = str(output)
    for tag, opening in _OPENINGS.items():
        if text.count(f"<{tag} ") == 1:
            start = text.index(f"<{tag} ")
            found = opening.match(text, start)
            assert found
            text = f'{text[:start]}<{tag} {CALLED_AT}="{place}" {text[found.end() :]}'
    return Markup(text)
