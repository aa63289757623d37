"""Summarises a game and its finished build for the page."""

import json
from dataclasses import dataclass

from printkit.files.manifest_reader import MANIFEST_FILE
from printkit.files.nodes import child, text_of
from printkit.game.locales import languages
from printkit.game.model import PLAYER_PAPER, Edition
from printkit.game.plan import Seating, seat_players
from printkit.game.presets import presets_of
from printkit.papers import PAPERS, WHITE
from printkit.pipeline.results import BuildResult
from printkit.printout import manifest, single_file
from printkit.studio.gallery import Json
from printkit.studio.pictures import PdfPage, Pictures
from printkit.wording import markup
from printkit.wording.language import language_name


@dataclass(frozen=True)
class Built:
    name: str
    files: dict[str, bytes]
    shown: Json
    held: list[object]  # These references keep the pictures' sources alive in Pictures.

    def parts(self, name: str, sheet: str | None) -> list[tuple[bytes, list[int] | None]]:
        """Return the pages of one sheet of a file, or with the name pieces.pdf those of all the sheets."""
        chosen = [
            (file, [page for page, (number, _) in enumerate(file["sides"]) if sheet in (None, str(number))])
            for file in self.shown["files"]
            if file["sheets"] and name in ("pieces.pdf", file["name"])
        ]
        return [
            (self.files[file["file"]], [file["first"] + n for n in pages]) for file, pages in chosen if pages
        ]


def describe_game(game: Edition, seating: Seating | None) -> Json:
    """Describe the choices that a game offers. `seating` is None if the present choice does not suit it."""
    components, source = game.components.values(), game.store.language.source
    default_seating = seat_players(game, None, (), {})
    seats = default_seating.seats if any(component.paper == PLAYER_PAPER for component in components) else ()
    chosen = {seat.id: seat.paper for seat in (seating or default_seating).seats}
    return {
        "title": markup.plain(game.title),
        "lang": game.store.language.code,
        "languages": {
            code: language_name(code, native=True) or code for code in (source, *languages(game.folders))
        },
        "source": source,
        "presets": {
            name: {
                "title": markup.plain(preset.title),
                "about": markup.plain(preset.about),
                "players": preset.players,
                "papers": preset.papers,
                "options": preset.options,
            }
            for name, preset in presets_of(game).items()
        },
        "tables": {name: len(getattr(rows, "fields", ())) for name, rows in game.sources.tables.items()},
        "mod": {
            key: text_of(child(mod.file, key))
            for mod in game.stack.mods[-1:]
            for key in ("author", "version")
        },
        "players": (seating or default_seating).players,
        "playerRange": list(game.players),
        "namedSeats": game.seats is not None,
        "seats": [
            {
                "id": seat.id,
                "name": manifest.row_name(seat.row),
                "usual": seat.paper,
                "paper": chosen.get(seat.id),
            }
            for seat in seats
        ],
        "papers": {name: paper.tint for name, paper in PAPERS.items()},
        "options": {
            name: {
                "choices": option.choices,
                "default": option.default,
                "about": markup.plain(option.about),
                "title": markup.plain(option.title),
                "choiceTitles": {
                    choice: markup.plain(title) for choice, title in option.choice_titles.items()
                },
            }
            for name, option in game.options.items()
        },
        "hasBacks": any(component.back for component in components),
        "hasOptionalBacks": any(component.back_optional for component in components),
        "hasRulebook": bool(game.rulebook),
        "hasErrata": bool(game.errata),
        "marks": game.marks,
    }


def built_of(build: BuildResult, files: dict[str, bytes], pictures: Pictures) -> Built:
    sources = {name: pictures.add(PdfPage(data)) for name, data in files.items() if name.endswith(".pdf")}

    def entry(name: str, title: str, paper: str, pages: list[tuple[float, float]], first: int = 0) -> Json:
        file = name if name in files else single_file.NAME
        about = {"name": name, "file": file, "first": first, "title": title, "pages": pages, "sheets": None}
        return about | {"tint": PAPERS[paper].tint, "picture": sources[file][0], "bytes": len(files[file])}

    guide, book = ([page.drawing.box[2:] for page in pages] for pages in (build.guide, build.rulebook_pages))
    book_start = (len(guide) + len(guide) % 2) * build.spec.single_file
    shown = [
        entry(f"{printout.name}.pdf", file["paper"], file["paper"], sizes, file.get("first_page", 1) - 1)
        | {
            "sheets": file["sheets"],
            "sides": [(page["sheet"], page["side"]) for page in file["pages"]],
            "cardStock": printout.is_card_stock,
        }
        for printout, file in zip(build.printouts, json.loads(files[MANIFEST_FILE])["files"], strict=True)
        if (sizes := [(page["width"], page["height"]) for page in file["pages"]])
    ]
    shown += [entry("guide.pdf", "Print guide", WHITE, guide)] if guide else []
    shown += [entry("rulebook.pdf", "Rulebook", WHITE, book, book_start)] if book else []
    return Built(build.game.output_name, files, {"files": shown}, [held for _, held in sources.values()])
