"""Writes the folders of `printkit new`, which are commented and ready to build."""

import json
import os
import re
import shutil
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from printkit.codes import Code
from printkit.files.folders import entries_of
from printkit.findings import (
    Fault,
    Origin,
    Report,
)
from printkit.game.contents import read_schema
from printkit.game.json_schema import game_schema, mod_schema
from printkit.game.locate import is_bundled, name_to_extend
from printkit.game.mod_details import this_release
from printkit.game.model import Edition
from printkit.game.value_paths import FlatValue, flatten
from printkit.tables.records import Lazy
from printkit.tables.schema import ANY


def write_game(folder: Path) -> list[Path]:
    texts = {
        name: _fill_template(name, title=_quoted(_title_from_folder(folder)))
        for name in ("game.yaml", "cards.csv", "card.svg", "token.svg", "rulebook.md")
    }
    return _write(folder, texts | {"game.schema.json": _json(game_schema())})


def write_mod(folder: Path, game: Edition) -> list[Path]:
    top = game.stack.top
    bundled = is_bundled(top)
    flat_values = {
        path: flat
        for path, flat in flatten(game).items()
        if not isinstance(game.values.cells.get(path.removeprefix("values.")), Lazy)
        and not (flat.row and flat.row.split(".")[1] in game.sources.numbered)
    }
    row = _sample_row(game, flat_values)
    samples = [_sample_figure(game, flat_values, holder) for holder in ("values", row) if holder]
    # The example removes another row than it changes, so that all the examples can be used together.
    table = row.rpartition(".")[0] if row else None
    rows = [flat.row for flat in flat_values.values() if flat.row and flat.row.rpartition(".")[0] == table]
    text = _fill_template(
        "mod.yaml",
        title=_quoted(f"{game.title}, {_title_from_folder(folder)}"),
        extends=top.name if bundled else _quoted(name_to_extend(top, folder)),
        game=game.name if bundled else "GAME",
        release=".".join(this_release().split(".")[:2]),
        set=_commented(
            [f"{path}: {flat_values[path].value}" for path in samples if path] or ["values.price: 25"]
        ),
        add=_commented(_copy_of(row, flat_values) if row else ["tables.cards.my-card: {name: My card}"]),
        remove=_commented([f"- {rows[-1] if rows else 'tables.cards.old-card'}"]),
    )
    return _write(folder, {"mod.yaml": text, "mod.schema.json": _json(mod_schema(game))})


def _sample_row(game: Edition, flat_values: dict[str, FlatValue]) -> str | None:
    """Find a row that is printed, and simple enough to copy."""
    for component in game.components.values():
        rows = (
            flat.row
            for flat in flat_values.values()
            if flat.row and flat.row.startswith(f"tables.{component.each}.")
        )
        row = next(rows, None)
        if row and all(
            "." not in path[len(row) + 1 :] for path, flat in flat_values.items() if flat.row == row
        ):
            return row
    return None


def _sample_figure(game: Edition, flat_values: dict[str, FlatValue], holder: str) -> str | None:
    """Find a number that can change alone. A roll cannot, since its neighbours would have to move too."""
    schema = read_schema(game.sources, Report())
    spec = schema.values if holder == "values" else schema.tables.get(holder.split(".")[1], ANY)
    for path, flat in flat_values.items():
        start, _, name = path.rpartition(".")
        is_number = spec.fields.get(name, ANY).type in ("integer", "number", "any")
        if start == holder and is_number and name not in ("id", "roll") and str(flat.value).isdecimal():
            return path
    return None


def _copy_of(row: str, flat_values: dict[str, FlatValue]) -> list[str]:
    fields = {path[len(row) + 1 :]: flat.value for path, flat in flat_values.items() if flat.row == row}
    lines = (f"  {name}: {_quoted(value)}" for name, value in fields.items() if name != "id")
    return [f"{row}-2:", *lines]


def _commented(lines: Iterable[str]) -> str:
    return "\n".join(f"  # {line}" for line in lines)


def _quoted(value: Any) -> str:
    if isinstance(value, str) and "\n" not in value:
        return "'" + value.replace("'", "''") + "'"
    return json.dumps(value, ensure_ascii=False)


def _title_from_folder(folder: Path) -> str:
    words = re.sub(r"[-_\s\[\]{}*\\]+", " ", folder.resolve().name).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "Untitled"


def _fill_template(name: str, **values: str) -> str:
    return Template(files("printkit.scaffold").joinpath(name).read_text(encoding="utf-8")).safe_substitute(
        values
    )


def _json(schema: dict[str, Any]) -> str:
    return json.dumps(schema, ensure_ascii=False, indent=1) + "\n"


def _write(folder: Path, texts: dict[str, str]) -> list[Path]:
    origin, is_new = Origin.of(folder), not os.path.exists(folder)  # noqa: PTH110 - Path.exists can raise.
    try:
        if not is_new and (not folder.is_dir() or entries_of(folder)):
            raise Fault(
                Code.OUTPUT, f"'{folder}' exists already", "choose another name, or an empty folder", origin
            )
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            (folder / name).write_bytes(text.encode())
    except OSError as error:
        if is_new:
            shutil.rmtree(folder, ignore_errors=True)
        raise Fault(
            Code.OUTPUT, f"'{folder}' cannot be written: {error.strerror}", "choose another folder", origin
        ) from None
    return [folder / name for name in texts]
