"""Keep what people copied from a release translated: python tools/bridge_catalogues.py

A copy of a bundled game has that release's catalogues, but prints with today's templates. A mod may hold an
old template or chapter, but prints with today's catalogues. So each template folder gets catalogues of the
sentences that only one side has. Run this after changing a sentence of a bundled template or chapter.
"""

import subprocess
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
RELEASES = ["d97093ec0490d70c60776599d845791025d2bb70"]
_HEADER = (
    "Written by tools/bridge_catalogues.py, from model-made translations. Correct them in data/, not here."
)

Translations = dict[tuple[str, str], str]


def translations_in(catalogue: str, contexts: set[str]) -> Translations:
    entries = polib.pofile(catalogue).translated_entries()
    return {(entry.msgctxt, entry.msgid): entry.msgstr for entry in entries if entry.msgctxt in contexts}


def bridge_for(path: Path) -> Translations:
    today = path.read_text(encoding="utf-8")
    bridge: Translations = {}
    for release in RELEASES:
        command = ["git", "-C", str(ROOT), "show", f"{release}:{path.relative_to(ROOT).as_posix()}"]
        released = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
        if not released:  # This language is newer than that release.
            continue
        # A copy of a game holds its own chapters, so only the templates' sentences can be new to it.
        for source, other, contexts in (
            (today, released, {"template"}),
            (released, today, {"template", "rulebook"}),
        ):
            known = translations_in(other, contexts)
            bridge |= {
                key: text for key, text in translations_in(source, contexts).items() if key not in known
            }
    return bridge


def main() -> None:
    for path in sorted(ROOT.glob("data/*/locales/*.po")):
        templates = ROOT / "templates" / path.parts[-3]
        if not templates.is_dir() or not (bridge := bridge_for(path)):
            continue
        catalogue = polib.POFile()
        catalogue.header = _HEADER
        catalogue.metadata = {"Language": path.stem, "Content-Type": "text/plain; charset=UTF-8"}
        for (context, source), text in sorted(bridge.items()):
            catalogue.append(polib.POEntry(msgctxt=context, msgid=source, msgstr=text))
        (templates / "locales").mkdir(exist_ok=True)
        (templates / "locales" / path.name).write_text(str(catalogue), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
