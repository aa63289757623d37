"""Merges the parts that several people translated into one catalogue, and loses no wording."""

from collections.abc import Collection
from pathlib import Path

import polib

from printkit.codes import Code
from printkit.findings import Fault, Origin, display_path
from printkit.game.locales import catalogue_in
from printkit.game.locate import locate
from printkit.translation.po_files import entries_by_key, holds_work, read_for_update
from printkit.wording.catalogue import Key, is_catalogue
from printkit.wording.glossary import GLOSSARY_CONTEXT
from printkit.wording.language import Language, language_name
from printkit.wording.language_codes import base_language, standard_code

_RIVAL, _DRAFT = "Also translated as: ", "An earlier draft: "


def read_part(name: str, code: str, known: Collection[Key]) -> polib.POFile:
    """Read a PO file, or a mod's catalogue. Refuse one of another language or another game."""
    path: Path | None = Path(name)
    if not is_catalogue(name):
        path = catalogue_in(locate(name), code)
    if path is None or not path.is_file():
        message = f"there is no file '{name}'" if path else f"'{name}' has no locales/{code}.po"
        raise Fault(Code.FILE_MISSING, message, "name a .po file, or a mod that holds one", Origin(name))
    part = read_for_update(path)
    stated = part.metadata.get("Language", "")
    # A file that began as a copy of another language's keeps that header, so its name counts too.
    if (
        language_name(stated)
        and base_language(stated) != base_language(code)
        and standard_code(path.stem) != standard_code(code)
    ):
        message = f"{display_path(path)} is in '{stated}', and not in '{code}'"
        hint = "merge it into its own language, or correct 'Language' in its header"
        raise Fault(Code.MERGE_CONFLICT, message, hint, Origin.of(path, 1))
    sources = {source for _, source in known}
    if not any(entry.msgid in sources or entry.msgctxt == GLOSSARY_CONTEXT for entry in part):
        message = f"{display_path(path)} holds no text of this game"
        raise Fault(
            Code.MERGE_CONFLICT, message, "name a part of this game's translation", Origin.of(path, 1)
        )
    return part


def merge_part(ours: polib.POFile, part: polib.POFile, below: Language) -> list[Key]:
    """Add a part's work to a catalogue, and return the keys on which the two disagree.

    A translation that was only copied from `below`, such as a bundled one, gives way to a correction.
    """
    entries, conflicts = entries_by_key(ours), []
    for key, theirs in entries_by_key(part).items():
        if not holds_work(theirs):
            continue
        entry = entries.get(key)
        copied = known.text if (known := below.entry(*key)) else None
        if entry is None or not holds_work(entry):
            entries[key] = theirs
            continue
        _remark(entry, *theirs.tcomment.split("\n"))
        if _disagree(entry, theirs, copied):
            conflicts.append(key)
    ours[:] = entries.values()
    credit = part.metadata.get("Last-Translator")
    lines = [*ours.header.split("\n"), *part.header.split("\n"), credit and f"In part by {credit}"]
    ours.header = "\n".join(dict.fromkeys(filter(None, lines)))
    return conflicts


def _disagree(entry: polib.POEntry, theirs: polib.POEntry, copied: str | None) -> bool:
    """Give an entry the better of two translations, and keep the other as a comment."""
    remarks = entry.tcomment.split("\n")
    is_disputed = entry.fuzzy and any(line.startswith(_RIVAL) for line in remarks)
    is_draft = theirs.fuzzy or bool(theirs.obsolete)
    if not theirs.msgstr or (entry.msgstr and theirs.msgstr == copied) or _line(_RIVAL, theirs) in remarks:
        return False
    if theirs.msgstr == entry.msgstr:
        if not (is_draft or is_disputed):
            _mark(entry, fuzzy=False)
    elif not entry.msgstr or (not is_draft and not is_disputed and (entry.fuzzy or entry.msgstr == copied)):
        if entry.msgstr and entry.msgstr != copied:
            _remark(entry, _line(_DRAFT, entry))
        _mark(entry, fuzzy=theirs.fuzzy)
        entry.msgstr, entry.previous_msgid = theirs.msgstr, theirs.previous_msgid
        entry.previous_msgctxt = theirs.previous_msgctxt
    elif is_draft:
        _remark(entry, _line(_DRAFT, theirs))
    else:
        _remark(entry, _line(_RIVAL, theirs))
        _mark(entry, fuzzy=True)
        return True
    return False


def rivals_of(entry: polib.POEntry) -> list[str]:
    return [line.removeprefix(_RIVAL) for line in entry.tcomment.split("\n") if line.startswith(_RIVAL)]


def _mark(entry: polib.POEntry, *, fuzzy: bool) -> None:
    entry.flags = ["fuzzy"] * fuzzy + [flag for flag in entry.flags if flag != "fuzzy"]


def _line(label: str, entry: polib.POEntry) -> str:
    return label + entry.msgstr.strip().replace("\n", "\\n")


def _remark(entry: polib.POEntry, *lines: str) -> None:
    own = entry.tcomment.split("\n") if entry.tcomment else []
    entry.tcomment = "\n".join([*own, *(line for line in lines if line and line not in own)])
