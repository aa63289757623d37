"""Records what a command wrote, so that the next one can tell whether a file has been edited since.

The last file of each command carries a seal, which holds the game's name and a digest of that file itself.
If there are other files, the last is their index, and lists their digests.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote

_SEAL = re.compile(rb"printkit-seal:([0-9a-f]{64}):([\w%.+~-]*)")
_BLANK = b"0" * 64


class Seal(NamedTuple):
    game: str
    is_intact: bool


def file_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def sealed(files: Iterable[tuple[str, bytes]], game: str) -> Iterator[tuple[str, bytes]]:
    """Pass the files on, and seal the last."""
    digests = {}
    remaining = iter(files)
    name, data = next(remaining)
    for following in remaining:
        digests[name] = file_digest(data)
        yield name, data
        name, data = following
    seal = b"printkit-seal:%s:%s" % (_BLANK, quote(game, safe="+", errors="replace").encode())
    before, after = _around_seal(name, data, digests, len(seal))
    yield name, before + seal.replace(_BLANK, file_digest(before + seal + after).encode(), 1) + after


def _around_seal(name: str, data: bytes, digests: dict[str, str], length: int) -> tuple[bytes, bytes]:
    """Split a file at a place where its readers pass over a remark of this length."""
    if name.endswith(".json"):
        return open_ended(data) + b', "digests": %s, "seal": "' % json.dumps(digests).encode(), b'"}\n'
    if name.endswith(".pdf"):
        body, keyword, end = data.rpartition(b"startxref")
        return body + b"% ", b"\n" + keyword + end
    # A workbook is a zip file, which ends with the length of its comment.
    return data[:-2] + length.to_bytes(2, "little"), b""


def open_ended(index: bytes) -> bytes:
    return index.rstrip().removesuffix(b"}")


def seal_of(data: bytes) -> Seal | None:
    if not (found := _SEAL.match(data, max(data.rfind(b"printkit-seal:"), 0))):
        return None
    as_hashed = data[: found.start(1)] + _BLANK + data[found.end(1) :]
    return Seal(unquote(found[2].decode()), file_digest(as_hashed) == found[1].decode())
