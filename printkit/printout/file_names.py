"""Makes file names from ids, in a form that every system accepts and tells apart."""

import re
import unicodedata

_RESERVED = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³])(\..*)?")
_LONGEST = 60


class FileNames:
    def __init__(self, *taken: str) -> None:
        self._taken = set(taken)

    def new(self, *parts: str) -> str:
        """Return an unused path with no suffix. Each part but the last is a folder."""
        wanted = name = "/".join(map(_portable_name, parts))
        number = 1
        while name in self._taken:
            number += 1
            name = f"{wanted}-{number}"
        self._taken.add(name)
        return name


def _portable_name(part: str) -> str:
    name = re.sub(r"[^\w.-]+", "-", unicodedata.normalize("NFC", part.casefold()))[:_LONGEST].strip(".-")
    return f"_{name}" if not name or _RESERVED.fullmatch(name) else name
