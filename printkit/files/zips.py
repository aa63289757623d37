"""Writes and unpacks the zip of a game or a mod. A zip may come from anyone, so nothing in it is trusted."""

import io
import os
import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from printkit import limits
from printkit.codes import Code
from printkit.files.folders import fold_case, is_litter
from printkit.findings import Fault, Origin

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNIX = 3
_IS_WINDOWS = os.name == "nt"
# Windows would take art:1 for a hidden part of the file art, and con.svg for the console.
_BARRED_ON_WINDOWS = re.compile(
    r'[<>:"|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|(com|lpt)\d) *(\.|$)', re.IGNORECASE
)
_ASK_AGAIN = "ask its sender to make it again with 'printkit pack'"


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    """Return a zip whose bytes depend only on the files' names and contents."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack_zip(data: bytes, folder: Path, source: Path) -> None:
    """Unpack a zip into a new folder, whole or not at all, and without litter. Findings name `source`."""
    with _opened(data, source) as archive:
        members = _members(archive, source)
        is_ours = False
        try:
            folder.mkdir(parents=True)
            is_ours = True
            for name, member in members.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, (folder / name).open("xb") as file:
                    # No more is read than was declared, since that size may be false.
                    file.write(packed.read(member.file_size or 1))
        except BaseException as error:
            if is_ours:
                shutil.rmtree(folder, ignore_errors=True)
            if isinstance(error, OSError):
                message = f"{source.name} cannot be unpacked: {error.strerror}"
                hint = "choose a new folder" if not is_ours else f"free some space, or {_ASK_AGAIN}"
                raise Fault(Code.OUTPUT, message, hint, Origin.of(source)) from None
            raise


def check_zip(data: bytes, source: Path) -> None:
    """Raise the fault that the list of a zip's files would give to whoever unpacks it."""
    with _opened(data, source) as archive:
        _members(archive, source)


def names_in_zip(path: Path) -> list[str]:
    """Return the names of a zip's files without unpacking it. A damaged zip has none."""
    with suppress(OSError, zipfile.BadZipFile, NotImplementedError, ValueError):
        if path.stat().st_size <= limits.ZIP_BYTES:
            with zipfile.ZipFile(path) as archive:
                return [_name_of(member) for member in archive.infolist()]
    return []


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 - Path.is_file can raise.


def check_totals(count: int, size: int, source: Path) -> None:
    """Refuse more files, or more bytes, than a zip may hold."""
    if count > limits.ZIP_FILES:
        message = f"{source.name} holds more than {limits.ZIP_FILES:,} files and folders"
    elif size > limits.ZIP_BYTES:
        message = f"{source.name} holds more than {limits.ZIP_BYTES // 1_000_000} MB"
    else:
        return
    raise Fault(Code.LIMIT, message, "pack it without what the game does not use", Origin.of(source))


@contextmanager
def _opened(data: bytes, source: Path) -> Iterator[zipfile.ZipFile]:
    # Listing millions of entries would take minutes, so their marks are counted first. Litter has some too.
    check_totals(data.count(b"PK\x01\x02") // 10, len(data), source)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError):
        if data.startswith(b"PK"):
            message, hint = f"{source.name} is damaged or incomplete", f"download it again, or {_ASK_AGAIN}"
            raise Fault(Code.FILE_UNREADABLE, message, hint, Origin.of(source)) from None
        hint = f"renaming a file does not make it one; {_ASK_AGAIN}"
        raise Fault(Code.FILE_KIND, f"{source.name} is not a zip", hint, Origin.of(source)) from None


def _members(archive: zipfile.ZipFile, source: Path) -> dict[str, zipfile.ZipInfo]:
    """Return the files to unpack, by their paths."""
    members: dict[str, zipfile.ZipInfo] = {}
    files, folders, size = set[str](), set[str](), 0
    for member in archive.infolist():
        name = _name_of(member)
        path = PurePosixPath(name)
        if name.startswith("/") or any(re.match(r"\.\.$|[A-Za-z]:", part) for part in path.parts):
            raise _refusal(Code.FILE_OUTSIDE, name, "leads outside the zip", source)
        is_folder = name.endswith("/") or stat.S_ISDIR(member.external_attr >> 16) or not path.parts
        if is_folder or any(map(is_litter, path.parts)):
            continue
        _check_member(member, name, source)
        key = PurePosixPath(fold_case(str(path)))
        above = set(map(str, key.parents[:-1]))
        if str(key) in files or str(key) in folders or above & files:
            hint = "Windows and macOS ignore letter case, so rename or delete one of the two, and pack again"
            raise _refusal(Code.TWO_FILES, name, "has the name of another file or folder", source, hint)
        files.add(str(key))
        folders |= above
        check_totals(len(files) + len(folders), size := size + member.file_size, source)
        members[str(path)] = member
    return members


def _check_member(member: zipfile.ZipInfo, name: str, source: Path) -> None:
    if stat.S_ISLNK(member.external_attr >> 16):
        raise _refusal(Code.FILE_OUTSIDE, name, "is a link, which may lead outside the zip", source)
    if _IS_WINDOWS and any(map(_BARRED_ON_WINDOWS.search, PurePosixPath(name).parts)):
        hint = "ask its sender to rename that file, and to pack again"
        raise _refusal(Code.FILE_UNREADABLE, name, "has a name that Windows does not allow", source, hint)
    if member.flag_bits & _ENCRYPTED:
        hint = "unpack it yourself with the password, and give its folder"
        raise _refusal(Code.FILE_UNREADABLE, name, "needs a password", source, hint)
    # Python puts no bound on what the other methods unpack at once.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        hint = "unpack it yourself, and give its folder"
        raise _refusal(Code.FILE_UNREADABLE, name, "is compressed in an unusual way", source, hint)
    if member.file_size > limits.FILE_BYTES:
        cause = f"is larger than {limits.FILE_BYTES // 1_000_000} MB"
        raise _refusal(Code.LIMIT, name, cause, source, "make it smaller or leave it out, and pack again")
    if name.count("/") > limits.NESTING:
        raise _refusal(Code.LIMIT, name, f"lies more than {limits.NESTING} folders deep", source)


def _refusal(code: Code, name: str, cause: str, source: Path, hint: str = _ASK_AGAIN) -> Fault:
    shown = "".join(char if char.isprintable() else "?" for char in name[:200])
    return Fault(code, f"'{shown}' in {source.name} {cause}", hint, Origin.of(source))


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 without saying so. Windows writes code page 437, or 850, which has more letters.
        with suppress(UnicodeEncodeError):
            written = name.encode("cp437")
            name = written.decode("cp850")
            with suppress(UnicodeDecodeError):
                name = written.decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))
