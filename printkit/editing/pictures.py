"""Gives a piece a new picture, by the name under which its template looks for one."""

import base64
import io
import posixpath
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lxml import etree
from PIL import Image

from printkit.codes import Code
from printkit.editing.editor import Editor, free_name, typed_at
from printkit.editing.plain import leaves
from printkit.files.folders import Folders, fold_case, spellings_of
from printkit.files.node_paths import Keys
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, Origin
from printkit.game.icons import LIBRARY_PREFIX, IconNames
from printkit.graphics.bitmaps import Photo

PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")


class Slot(NamedTuple):
    """A Slot is a file that a template looks for, with the field that names it if a field does."""

    file: str
    field: Keys = ()
    value: str = ""


def slot_of(editor: Editor, row: Keys | None, sought: Iterable[str], icons: IconNames) -> Slot | None:
    """Return the picture that is most a piece's own, among the files that its template looked for."""
    files = [name for name in sought if PurePosixPath(name).suffix.lower() in PICTURE_SUFFIXES]
    given = leaves(typed_at(editor.tree, row) or {}, row) if row else ()
    fields = [(keys, value) for keys, value in given if normalise_name(keys[-1]) != "id"]
    slots = [
        Slot(file) for file in files if row and fold_case(PurePosixPath(file).stem) == fold_case(row[-1])
    ]
    slots += [
        Slot(file, keys, value)
        for file in files
        for keys, value in fields
        if isinstance(value, str)
        and value
        and f"/{file}".endswith((f"/{value}", f"/{value}{Path(file).suffix}"))
    ]
    slots += [
        Slot(f"icons/{value}.svg", keys, value)
        for keys, value in fields
        if isinstance(value, str)
        and (value in icons or value.startswith(LIBRARY_PREFIX))
        and normalise_name(keys[-1]) in ("picture", "image", "art", "icon")
    ]
    # An icon is a piece's picture only if the piece has no other.
    return min(slots, key=lambda slot: (slot.file.startswith("icons/"), not slot.field), default=None)


def put_picture(editor: Editor, folders: Folders, slot: Slot, name: str, data: bytes) -> None:
    """Keep a dropped picture in the folder that is being changed, and have the piece show it."""
    suffix, file = _checked_suffix(name, data), slot.file
    if slot.field:
        place = posixpath.dirname(file)
        stem = free_name(Path(name).stem, (Path(taken).stem for taken in folders.names_in(place)), "picture")
        has_suffix = file.endswith(slot.value)
        value = posixpath.join(posixpath.dirname(slot.value), stem + suffix * has_suffix)
        file = posixpath.join(place, stem + (suffix if has_suffix else Path(file).suffix))
        editor.put(slot.field, value)
    if Path(file).suffix.lower() == ".svg" and suffix != ".svg":
        data = _as_drawing(data)
    elif Path(file).suffix.lower() != ".svg" and suffix == ".svg":
        message = f"this piece takes a picture such as {slot.file}, and not a drawing"
        raise Fault(Code.PICTURE, message, "export the drawing as PNG, and drop that", Origin(name))
    top = editor.stack.top
    editor.draft.put_data(next(spellings_of(top, file), top / file), data)


def _checked_suffix(name: str, data: bytes) -> str:
    if Path(name).suffix.lower() != ".svg":
        Photo(lambda: data, name, Origin(name)).bitmap(10, 10)
        return suffix if (suffix := Path(name).suffix.lower()) in PICTURE_SUFFIXES else ".png"
    try:
        etree.fromstring(data, etree.XMLParser(resolve_entities=False, huge_tree=True))
    except etree.XMLSyntaxError:
        hint = "save it again from your drawing program"
        raise Fault(Code.PICTURE, f"{name} cannot be read as a drawing", hint, Origin(name)) from None
    return ".svg"


def _as_drawing(data: bytes) -> bytes:
    """Wrap a bitmap, for a template that asks for an SVG file."""
    photo, kind = Photo(lambda: data, "", None), Image.open(io.BytesIO(data)).get_format_mimetype()
    size = f'width="{photo.width}" height="{photo.height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {photo.width} {photo.height}">\n'
        f'  <image {size} href="data:{kind};base64,{base64.b64encode(data).decode()}"/>\n</svg>\n'
    ).encode()
