"""Reads and saves profiles, which hold a printer's settings."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from printkit.codes import Code
from printkit.files.nodes import Fields, Items, Node, normalise_name, text_of
from printkit.findings import (
    Fault,
    Report,
    UsageError,
    origin_of_finding,
    suggest,
)
from printkit.game.sources import FORMAT, read_versioned
from printkit.papers import PAPERS, paper_named
from printkit.printout.output_folder import write_atomically
from printkit.settings import Settings

KEYS = ("page", "margin", "sides", "stock", "papers", "back_offset", "scale")
# A reprint must match the pieces that are on the table.
_KEPT_BY_SINCE = ("stock", "papers")


def profile_path(name: str) -> Path:
    """Return a profile's file. `name` is a YAML file's path, or a name among the user's own settings."""
    if name.lower().endswith((".yaml", ".yml")):
        return Path(name)
    if not re.fullmatch(r"\w[\w -]{0,59}", name):
        raise UsageError(
            f"'{name}' cannot name a profile", "use letters and digits, or a file that ends in .yaml"
        )
    return Path(typer.get_app_dir("printkit"), "profiles", f"{name.casefold()}.yaml")


def with_profile(base: Settings, name: str) -> Settings:
    path, report = profile_path(name), Report()
    if not path.is_file():
        known = sorted(saved.stem for saved in profile_path("any").parent.glob("*.yaml"))
        hint = suggest(name, known, "" if known else "save one with 'printkit calibrate --save NAME'")
        raise UsageError(f"there is no profile '{name}'", hint)
    file = read_versioned(path, report)
    for finding in report:
        if finding.severity == "error":
            raise Fault(Code(finding.code), finding.message, finding.hint, origin_of_finding(finding))
    for key, node in file.fields.items():
        if normalise_name(key) not in (*KEYS, "format"):
            raise Fault(
                Code.UNKNOWN_KEY, f"a profile has no '{key}'", suggest(key, KEYS), file.origin_of(key)
            )
        try:
            changed = (
                base if normalise_name(key) == "format" else _with_setting(base, normalise_name(key), node)
            )
        except UsageError as error:
            raise Fault(
                Code.WRONG_VALUE, error.cause, error.hint or "correct it, or remove this line", node.origin
            ) from None
        base = base if base.since is not None and normalise_name(key) in _KEPT_BY_SINCE else changed
    return base


def _with_setting(settings: Settings, key: str, node: Node) -> Settings:
    value: Any = text_of(node).lower()
    if isinstance(node, Items):
        value = [text_of(item) for item in node.items]
    elif isinstance(node, Fields):
        value = {name: text_of(item) for name, item in node.fields.items()}
    elif key == "papers":
        value = [part.strip() for part in value.split(",") if part.strip()]
    return _check_papers(replace(settings, **{key: value}))


def _check_papers(settings: Settings) -> Settings:
    papers = settings.papers
    for name in papers.values() if isinstance(papers, dict) else papers:
        if paper_named(name) is None:
            raise UsageError(f"'{name}' is not a paper colour", suggest(name, PAPERS))
    return settings


def save_profile(name: str, settings: Settings) -> Path:
    """Save only the settings that differ from the defaults, so that an earlier build can supply the rest."""
    path, defaults = profile_path(name), Settings()
    given = {key: getattr(_check_papers(settings), key) for key in KEYS}
    lines = [
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in given.items()
        if value != getattr(defaults, key)
    ]
    write_atomically([(path, f"# A printer profile for printkit.\nformat: {FORMAT}\n{''.join(lines)}")])
    return path
