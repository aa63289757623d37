"""Reads the manifest that an earlier build wrote."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from printkit.codes import Code
from printkit.findings import Fault, Origin
from printkit.producer import PRODUCER

MANIFEST_FILE = "manifest.json"
MANIFEST_FORMAT = 1
_HINT = "give the manifest.json of the build that you printed"


def read_manifest(path: Path) -> dict[str, Any] | None:
    """Return the manifest's fields, or None if the file is not a manifest that printkit wrote."""
    try:
        manifest = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    return manifest if isinstance(manifest, dict) and manifest.get("generator") == PRODUCER else None


def require_manifest(given: str | Path) -> tuple[dict[str, Any], Origin]:
    """Read the manifest that `--since` names, by its own path or by its folder's."""
    path = Path(given) / MANIFEST_FILE if Path(given).is_dir() else Path(given)
    origin = Origin.of(path)
    if (manifest := read_manifest(path)) is None:
        cause = "is not a manifest that printkit wrote" if path.is_file() else "does not exist"
        raise Fault(Code.MANIFEST, f"{path.name} {cause}", _HINT, origin)
    if manifest.get("format") != MANIFEST_FORMAT:
        raise Fault(
            Code.FORMAT, f"{path.name} has format {manifest.get('format')}", "upgrade printkit", origin
        )
    return manifest, origin


@contextmanager
def reading_fields(origin: Origin) -> Iterator[None]:
    """Within this block, a field that is missing or of the wrong kind means that the manifest is damaged."""
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError):
        raise Fault(Code.MANIFEST, f"{Path(origin.file).name} is damaged", _HINT, origin) from None
