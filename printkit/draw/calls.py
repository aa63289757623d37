"""Which line asked for a text or a picture that a macro draws.

A macro that sets one text is used all over a game, so its own line would tell an author nothing.
"""

import re

from markupsafe import Markup

# On an element: the place of the call that drew it, and whether that call chooses its size and colour.
CALLED_AT = "_by"
STYLED_BY_CALL = "_styled"

_OPENINGS = [re.compile(rf'<({tags})(?: {CALLED_AT}="\d+")?(?= )') for tags in ("text|flowRoot", "image")]


def credited(output: Markup, place: int) -> Markup:
    """A macro's output, with the call's place on its only text and on its only picture."""
    text = str(output)
    for opening in _OPENINGS if "<" in text else ():
        stamped, count = opening.subn(rf'<\1 {CALLED_AT}="{place}"', text, count=2)
        text = stamped if count == 1 else text
    return Markup(text)
