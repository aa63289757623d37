"""Decides what becomes of the files that a new output replaces, and words what the user is told."""

import os
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from printkit.codes import Code
from printkit.files.manifest_reader import read_manifest
from printkit.findings import Fault, Finding, Origin, finding
from printkit.printout.seals import file_digest, open_ended, seal_of
from printkit.producer import PRODUCER

COUNTS_HEADER = "component,id,seat,name,count,paper,width mm,height mm"
# A signature shows that printkit wrote a file. A user's file may well mention printkit in other words.
_SIGNATURES = {
    ".pdf": f"/Producer ({PRODUCER})",
    ".png": f"Software\0{PRODUCER}",
    ".svg": f"<desc>Made with {PRODUCER}</desc>",
    ".csv": COUNTS_HEADER,
    ".json": f'"generator": "{PRODUCER}"',
}
# A proof or a workbook that another program has saved again is known only by its name and its kind.
_KINDS = (b"%PDF-", b"PK\x03\x04")
_MOST_NAMED = 8


@dataclass(frozen=True)
class OldOutput:
    replaced: list[str]
    stale: list[str]  # The old index lists these, and they are not written again.
    kept: dict[str, str]  # This maps each file that may hold someone's work to its new name.
    findings: list[Finding]


def old_output(folder: Path, staged: Path, new: Mapping[str, str], index: str | None) -> OldOutput:
    """Judge the files in `folder`. `new` gives the digests of those in `staged`, by their names."""
    manifest = (read_manifest(folder / index) if index else None) or {}
    listed, digests = manifest.get("written"), manifest.get("digests")
    digests = digests if isinstance(digests, dict) else {}
    replaced = [name for name in new if (folder / name).exists()]
    stale = [
        name
        for name in dict.fromkeys(map(str, listed if isinstance(listed, list) else ()))
        if name not in new and is_file_inside(folder, name)
        if name in digests or _is_signed(folder / name)
    ]
    edited, doubtful = [], []
    for name in (*replaced, *stale):
        if not (path := folder / name).is_file():
            raise _in_the_way(path)
        data = path.read_bytes()
        seal = None if name in digests else seal_of(data)
        if file_digest(data) in (digests.get(name), new.get(name)) or (seal and seal.is_intact):
            continue
        if name in digests or seal or (name == index and digests):
            edited.append(name)
        elif not (_is_signed(path) if index else data.startswith(_KINDS)):
            raise _in_the_way(path)
        # An index from a release without seals loses nothing if the new one only adds to it.
        elif not (name == index and (staged / name).read_bytes().startswith(open_ended(data))):
            doubtful.append(name)

    kept: dict[str, str] = {}
    for name in edited + ([] if index else doubtful):
        kept[name] = name_to_keep(folder, name, {*new, *kept.values()})
    findings = [kept_finding(folder, name, kept_as, is_sure=name in edited) for name, kept_as in kept.items()]
    # A whole old build may be in doubt, and it must not lie among the pages that are to be printed.
    if index and doubtful:
        aside = next(name for name in _numbered("earlier") if not os.path.lexists(folder / name))
        kept |= {name: f"{aside}/{name}" for name in doubtful}
        message = f"the folder {aside} now keeps what may have been edited: {_some(doubtful)}"
        hint = "delete that folder if nothing in it is yours"
        findings.append(finding("warning", Code.OUTPUT_KEPT, message, hint, Origin.of(folder / aside)))
    if replaced and (last := index or replaced[-1]) in replaced:
        findings += _other_game(folder / last, staged / last, [*replaced, *stale])
    return OldOutput(replaced, stale, kept, findings)


def is_file_inside(folder: Path, name: str) -> bool:
    """Check a name from an index or a journal, either of which may have been edited."""
    path = folder / name
    return os.path.isfile(path) and path.resolve().is_relative_to(folder.resolve())  # noqa: PTH113


def name_to_keep(folder: Path, name: str, taken: Collection[str] = ()) -> str:
    path = PurePosixPath(name)
    names = (str(path.with_stem(stem)) for stem in _numbered(f"{path.stem}-edited"))
    return next(free for free in names if free not in taken and not os.path.lexists(folder / free))


def kept_finding(folder: Path, name: str, kept_as: str, *, is_sure: bool = True) -> Finding:
    message = f"{name} {'has' if is_sure else 'may have'} been edited, so it is kept as {kept_as}"
    hint = "the new files do not have those edits; delete the kept file when you no longer need it"
    return finding("warning", Code.OUTPUT_KEPT, message, hint, Origin.of(folder / kept_as))


def _other_game(old: Path, new: Path, names: list[str]) -> Iterator[Finding]:
    before, now = seal_of(old.read_bytes()), seal_of(new.read_bytes())
    if before and now and before.game != now.game:
        message = f"{now.game} replaces {before.game} in this folder: {_some(names)}"
        hint = "to have both, give each a folder of its own with -o"
        yield finding("note", Code.OUTPUT_KEPT, message, hint, Origin.of(old.parent))


def _is_signed(path: Path) -> bool:
    signature = _SIGNATURES.get(path.suffix)
    # A manifest is still ours after a tool has laid it out anew.
    return signature is not None and (signature.encode() in path.read_bytes() or bool(read_manifest(path)))


def _in_the_way(path: Path) -> Fault:
    message = f"{path.name} is in the way, and printkit did not write it"
    return Fault(Code.OUTPUT, message, "move it, or choose another folder with -o", Origin.of(path))


def _numbered(stem: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
