"""Chooses among the fonts that come with printkit, those of its extras, and a game's own."""

import json
import re
import sys
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from printkit.text.faces import Axes, FontFace, FontFile
from printkit.wording.language_codes import base_language

DEFAULT_FAMILY = "Fira Sans"
_PACKAGES = {
    DEFAULT_FAMILY: "fontpkg_fira_sans",
    "Fira Sans Condensed": "fontpkg_fira_sans_condensed",
    "Play": "fontpkg_play",
}
FAMILIES = tuple(_PACKAGES)
_CONDENSED = " Condensed"
_GENERIC = dict.fromkeys(("sans-serif", "sans", "system-ui"), DEFAULT_FAMILY)


class Extra(NamedTuple):
    """An extra is a font that pip installs on request.

    The font is a fallback only for its own script or languages, so installing it changes no other game.
    """

    name: str
    family: str
    package: str
    script: str  # This pattern matches one character of the script.
    languages: tuple[str, ...]

    def serves(self, character: str, language: str) -> bool:
        return bool(re.match(self.script, character)) or base_language(language) in self.languages


EXTRAS = (
    Extra(
        "arabic",
        "IBM Plex Sans Arabic",
        "fontpkg_ibm_plex_sans_arabic",
        "[\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]",
        ("ar", "fa", "ur"),
    ),
    Extra(
        "japanese",
        "Noto Sans CJK JP",
        "noto_cjk_sans_jp_regular",
        "[\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]",
        ("ja", "ko", "zh"),
    ),
)


@cache
def _installed_files(family: str, package: str) -> tuple[FontFile, ...]:
    spec = find_spec(package)
    if not spec or not spec.origin:
        return ()
    root = Path(spec.origin).parent
    if (metadata := root / "metadata.json").exists():
        listed = json.loads(metadata.read_text(encoding="utf-8"))["files"]
        found = [(root / entry["path"], entry["weight"], entry["style"] == "italic") for entry in listed]
    else:
        found = [(path, 400, False) for path in sorted(root.glob("*.otf"))]
    stretch = 75 if family.endswith(_CONDENSED) else 100
    return tuple(
        FontFile(path, path.stem, (weight, weight), italic, (family,), stretch, own_names=(path.stem,))
        for path, weight, italic in found
    )


_cached_face = lru_cache(maxsize=256)(FontFace)
_games_files: WeakValueDictionary[str, FontFile] = WeakValueDictionary()


def face_named(file_name: str, *variant: object) -> FontFace:
    """Return the face that has this identity. Its file is installed, or is that of a game in use."""
    installed = (file for family in INSTALLED.families for file in INSTALLED.files(family))
    file = next((file for file in installed if file.name == file_name), None) or _games_files[file_name]
    return _cached_face(file, *variant)


class Fonts:
    """This class holds the fonts that one game can use: its own files, and the installed ones."""

    def __init__(self, own: tuple[FontFile, ...] = ()) -> None:
        self.own = own
        _games_files.update({file.name: file for file in own})
        self._packages = _PACKAGES | {extra.family: extra.package for extra in EXTRAS}
        families = [*(name for file in own for name in file.families), *self._packages]
        self._by_name = {name.casefold(): name for name in families} | _GENERIC
        self._faces: dict[tuple[str, int, bool, float, Axes], FontFace] = {}

    @property
    def families(self) -> list[str]:
        return [name for name in dict.fromkeys(self._by_name.values()) if self.files(name)]

    def files(self, family: str) -> list[FontFile]:
        own = [file for file in self.own if family.casefold() in map(str.casefold, file.families)]
        return [*own, *(_installed_files(family, self._packages[family]) if family in self._packages else ())]

    def family_named(self, name: str) -> str | None:
        family = self._by_name.get(name.strip().strip("'\"").casefold())
        return family if family in _PACKAGES or (family and self.files(family)) else None

    @cached_property
    def _by_own_name(self) -> dict[str, FontFile]:
        files = [*self.own, *(file for family in self._packages for file in self.files(family))]
        return {_squeezed(name): file for file in reversed(files) for name in file.own_names}

    def file_named(self, name: str) -> FontFile | None:
        """Return the file that has a name such as FiraSans-Italic, or Fira Sans Italic."""
        return self._by_own_name.get(_squeezed(name)) or self._by_own_name.get(f"{_squeezed(name)}regular")

    def face(self, family: str, weight: int, italic: bool, stretch: float = 100, axes: Axes = ()) -> FontFace:
        key = family, weight, italic, stretch, axes
        if key not in self._faces:
            weight = round(dict(axes).get("wght", weight))
            file = min(
                [*self.files(family), *(self.files(family + _CONDENSED) if stretch < 100 else ())],
                key=lambda file: (
                    file.italic != italic,
                    abs(file.stretch - stretch),
                    abs(file.nearest(weight) - weight),
                ),
            )
            asked = {"wdth": stretch, **dict(axes)} if stretch != 100 else dict(axes)
            has = [axis.tag for axis in file.face.axis_infos if axis.tag != "wght"] if asked else []
            self._faces[key] = _cached_face(
                file,
                file.nearest(weight),
                weight >= 600 and file.weights[1] < 500,
                italic and not file.italic,
                tuple((tag, asked[tag]) for tag in has if tag in asked),
            )
        return self._faces[key]

    def fallback_families(self, character: str, language: str) -> Iterator[str]:
        """Yield the families to try for a character that a text's own fonts lack."""
        yield from dict.fromkeys(
            self._by_name[name.casefold()] for file in self.own for name in file.families
        )
        for extra in EXTRAS:
            if extra.serves(character, language) and self.files(extra.family):
                yield extra.family


def _squeezed(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


# Every game that has no fonts of its own shares this object.
INSTALLED = Fonts()


def _python_command() -> str:
    """Return the command for the Python that runs printkit. A bare `pip` often belongs to another."""
    return f'"{sys.executable}"' if " " in sys.executable else sys.executable


def how_to_get(wanted: str) -> str | None:
    """Return a hint to install the missing extra that has a character or a family, if there is one."""
    for extra in EXTRAS:
        provides_wanted = wanted.casefold() == extra.family.casefold() or re.fullmatch(extra.script, wanted)
        if provides_wanted and not _installed_files(extra.family, extra.package):
            return f'run: {_python_command()} -m pip install "printkit[{extra.name}]"'
    return None
