"""Summarises a game and its finished build for the page."""

import io
import json
import zipfile
from dataclasses import dataclass

from printkit.files.manifest_reader import MANIFEST_FILE
from printkit.game.locales import languages
from printkit.game.model import PLAYER_PAPER, Edition
from printkit.game.plan import Seating, seat_players
from printkit.papers import PAPERS
from printkit.pipeline.results import BuildResult
from printkit.printout import manifest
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

    def zipped(self) -> bytes:
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w") as archive:
            for name, data in self.files.items():
                entry = zipfile.ZipInfo(f"{self.name}/{name}")
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        return out.getvalue()


def describe_game(game: Edition, seating: Seating | None) -> Json:
    """Describe the choices that a game offers. `seating` is None if the present choice does not suit it."""
    components, source = game.components.values(), game.store.language.source
    default_seating = seat_players(game, None, (), {})
    seats = default_seating.seats if any(component.paper == PLAYER_PAPER for component in components) else ()
    chosen = {seat.id: seat.paper for seat in (seating or default_seating).seats}
    return {
        "title": markup.plain(game.title),
        "lang": game.store.language.code,
        "languages": {code: language_name(code) or code for code in (source, *languages(game.folders))},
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
            name: {"choices": option.choices, "default": option.default, "about": markup.plain(option.about)}
            for name, option in game.options.items()
        },
        "hasBacks": any(component.back for component in components),
        "hasOptionalBacks": any(component.back_optional for component in components),
        "hasRulebook": bool(game.rulebook),
        "marks": game.marks,
    }


def built_of(build: BuildResult, files: dict[str, bytes], pictures: Pictures) -> Built:
    sources = {name: pictures.add(PdfPage(data)) for name, data in files.items() if name.endswith(".pdf")}

    def entry(
        name: str, title: str, paper: str, sheets: int | None, pages: list[tuple[float, float]]
    ) -> Json:
        about = {"file": name, "title": title, "tint": PAPERS[paper].tint, "sheets": sheets, "pages": pages}
        return about | {"picture": sources[name][0], "bytes": len(files[name])}

    shown = [
        entry(
            file["path"],
            file["paper"],
            file["paper"],
            file["sheets"],
            [(page["width"], page["height"]) for page in file["pages"]],
        )
        | ({"cardStock": True} if file.get("card_stock") else {})
        for file in json.loads(files[MANIFEST_FILE])["files"]
    ]
    documents = (
        ("guide.pdf", "Print guide", build.guide),
        ("rulebook.pdf", "Rulebook", build.rulebook_pages),
    )
    shown += [
        entry(name, title, "white", None, [page.drawing.box[2:] for page in pages])
        for name, title, pages in documents
        if pages
    ]
    return Built(build.game.output_name, files, {"files": shown}, [held for _, held in sources.values()])
