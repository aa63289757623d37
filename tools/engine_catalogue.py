"""Gather the engine's own sentences, and update their catalogues: python tools/engine_catalogue.py"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

from printkit.papers import PAPERS
from printkit.pipeline.translatable import OWN_SOURCES
from printkit.printout.output_folder import write_atomically
from printkit.translation.po_files import WantedEntry, read_for_update, updated
from printkit.wording.language import OWN_CONTEXT

_PACKAGE = Path(__file__).resolve().parent.parent / "printkit"
# The start of a file's path says where its sentences are printed. What players read comes first.
_PLACES = {
    "printout/discards": "the guide of a reprint, under 'Throw away'",
    "printout/": "sheets, outside the pieces",
    "documents/guide": "the guide",
    "documents/rulebook": "the rulebook",
    "documents/errata": "the errata",
    "documents/calibration": "the printer test",
    "publishing/": "the web site",
    "proof/": "the proof",
    "cli/commands/diff": "pictures of a change",
    "tables/": "pieces and rulebooks",
    "": "a document's title",
}
# These hints are for sentences that are too short to explain themselves.
_HINTS = {
    "{count}d{faces}": "Dice, as in 2d6 for two dice with six faces",
    "back": "The reverse of a piece or of a sheet",
    "mean": "The average of a roll",
    "Print": "A heading: the first step",
    "Cut": "A heading: a step",
    "Fold": "A heading: a step",
    "Join: {piece}": "A heading: gluing a board together",
    "Proof": "A document for proofreading",
    "ruling": "A rule that fills a gap in the original",
    "Subject": "What an erratum is about",
}
_PLACEHOLDER_HINTS = {
    "{guide}": "{guide} is your words for 'Print guide' or 'Reprint guide'",
    "{papers}": "{papers} is one or more names of colours, which do not change their form",
    "{file}": "{file} is a file's name, or your words for 'pages 3–8'",
}


def _say_calls() -> Iterator[tuple[int, str]]:
    """Yield the rank in _PLACES and the sentence of each call to `say`."""
    for path in sorted(_PACKAGE.rglob("*.py"), key=Path.as_posix):
        name = path.relative_to(_PACKAGE).as_posix()
        rank = next(index for index, start in enumerate(_PLACES) if name.startswith(start))
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = (node for node in nodes if isinstance(node, ast.Call) and node.args)
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            called = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
            if called == "say" and isinstance(call.args[0], ast.Constant):
                yield rank, str(call.args[0].value)


def sentences_in_the_code() -> dict[str, list[str]]:
    """Map each of the engine's sentences to its notes for translators."""
    places: dict[str, dict[str, None]] = defaultdict(dict)
    for rank, sentence in sorted(_say_calls(), key=itemgetter(0)):
        places[sentence][list(_PLACES.values())[rank]] = None
    notes = {f"{paper} paper": ["On: sheet headers, in capitals"] for paper in PAPERS}
    notes |= {paper: ["On: the guide", "The colour of a paper, as it is named alone"] for paper in PAPERS}
    for sentence, where in places.items():
        hints = [
            _HINTS.get(sentence),
            *(hint for name, hint in _PLACEHOLDER_HINTS.items() if name in sentence),
        ]
        notes[sentence] = [f"On: {'; '.join(where)}", *filter(None, hints)]
    return notes


if __name__ == "__main__":
    wanted = {
        (OWN_CONTEXT, sentence): WantedEntry(notes, []) for sentence, notes in sentences_in_the_code().items()
    }
    codes = {OWN_SOURCES: "en"} | {path: path.stem for path in sorted(OWN_SOURCES.parent.glob("*.po"))}
    write_atomically(
        (path, updated(read_for_update(path), wanted, "printkit", code)) for path, code in codes.items()
    )
