"""Gather the engine's own sentences, and update their catalogues: python -m printkit.translation.own"""

import ast
from collections.abc import Iterator
from pathlib import Path

from printkit.findings import Report
from printkit.game.language import OWN_CONTEXT
from printkit.papers import PAPERS
from printkit.translation.sources import OWN_SOURCES
from printkit.translation.update import Wanted, updated, write_whole


def sentences_in_the_code() -> Iterator[str]:
    for path in sorted(Path(__file__).parent.parent.rglob("*.py")):
        calls = (
            each
            for each in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            if isinstance(each, ast.Call)
        )
        for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
            if ast.unparse(call.func).rpartition(".")[2] == "say" and isinstance(call.args[0], ast.Constant):
                yield str(call.args[0].value)
    yield from PAPERS


if __name__ == "__main__":
    wanted = {(OWN_CONTEXT, each): Wanted([], []) for each in sentences_in_the_code()}
    paths = (OWN_SOURCES, *sorted(OWN_SOURCES.parent.glob("*.po")))
    write_whole(
        (path, updated(path, wanted, "printkit", "en" if path == OWN_SOURCES else path.stem, Report()))
        for path in paths
    )
