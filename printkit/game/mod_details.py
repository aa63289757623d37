"""Reads what a mod says about itself, and refuses a mod that needs a later printkit."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.nodes import Fields, child, text_of
from printkit.findings import Fault
from printkit.wording.markup import escape
from printkit.wording.text import Text


class ModDetails(NamedTuple):
    """Each detail is the text as it was typed, or empty."""

    version: str
    author: str
    needs: str  # This is the oldest release of printkit that can build the mod.


def details_of(file: Fields) -> ModDetails:
    texts = (" ".join(text_of(child(file, key)).split()) for key in ("version", "author", "printkit"))
    version, author, needs = texts
    return ModDetails(version, author, needs.removeprefix(">=").strip().removeprefix("v"))


def printed_details(file: Fields) -> Iterator[Text]:
    """Yield the words that the guide prints of a mod, so that their letters can be checked."""
    for key in ("version", "author"):
        if node := child(file, key):
            yield Text(escape(text_of(node)), node.origin)


def this_release() -> str:
    from importlib.metadata import version

    return version("printkit")


def require_release(file: Fields, name: str) -> None:
    """Run this before any other check of the file, since a later release may have keys that this lacks."""
    if not (needs := details_of(file).needs) or (node := child(file, "printkit")) is None:
        return
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9}){0,2}", needs):
        hint = f"write the oldest release that builds this mod, as in 'printkit: {this_release()}'"
        raise Fault(Code.WRONG_VALUE, f"'{needs}' is not a release of printkit", hint, node.origin)
    if _numbers(needs) > _numbers(this_release()):
        message = f"{name} needs printkit {needs} or later, and this is {this_release()}"
        raise Fault(Code.FORMAT, message, "upgrade printkit", node.origin)


def _numbers(release: str) -> list[int]:
    return [*map(int, re.findall(r"(?:^|\.)([0-9]+)", release)), 0, 0][:3]
