"""What the page is told of a game, and of its finished build."""

import io
import json
import zipfile
from dataclasses import dataclass

from printkit.files.manifest_reader import MANIFEST_FILE
from printkit.game.load import languages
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
    held: list[object]  # the sources of its pictures

    def zipped(self) -> bytes:
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w") as archive:
            for name, data in self.files.items():
                entry = zipfile.ZipInfo(f"{self.name}/{name}")
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        return out.getvalue()


def about(game: Edition, seating: Seating | None) -> Json:
    """The choices that it offers. `party` is None if the present ones do not suit it."""
    components, source = game.components.values(), game.store.language.source
    every = seat_players(game, None, (), {})
    seats = every.seats if any(each.paper == PLAYER_PAPER for each in components) else ()
    chosen = {seat.id: seat.paper for seat in (seating or every).seats}
    return {
        "title": markup.plain(game.title),
        "lang": game.store.language.code,
        "languages": {code: language_name(code) or code for code in (source, *languages(game.folders))},
        "players": (seating or every).players,
        "playerRange": list(game.players),
        "namedSeats": game.seats is not None,
        "seats": [
            {
                "id": seat.id,
                "name": manifest.name_of(seat.row),
                "usual": seat.paper,
                "paper": chosen.get(seat.id),
            }
            for seat in seats
        ],
        "papers": {name: paper.tint for name, paper in PAPERS.items()},
        "options": {
            name: {"choices": each.choices, "default": each.default, "about": markup.plain(each.about)}
            for name, each in game.options.items()
        },
        "hasBacks": any(each.back for each in components),
        "hasOptionalBacks": any(each.back_optional for each in components),
        "hasRulebook": bool(game.rulebook),
        "marks": game.marks,
    }


def built_of(job: BuildResult, files: dict[str, bytes], pictures: Pictures) -> Built:
    sources = {name: pictures.add(PdfPage(data)) for name, data in files.items() if name.endswith(".pdf")}

    def entry(
        name: str, title: str, paper: str, sheets: int | None, pages: list[tuple[float, float]]
    ) -> Json:
        about = {"file": name, "title": title, "tint": PAPERS[paper].tint, "sheets": sheets, "pages": pages}
        return about | {"picture": sources[name][0], "bytes": len(files[name])}

    shown = [
        entry(
            each["path"],
            each["paper"],
            each["paper"],
            each["sheets"],
            [(page["width"], page["height"]) for page in each["pages"]],
        )
        for each in json.loads(files[MANIFEST_FILE])["files"]
    ]
    documents = (("guide.pdf", "Print guide", job.guide), ("rulebook.pdf", "Rulebook", job.rulebook_pages))
    shown += [
        entry(name, title, "white", None, [page.drawing.box[2:] for page in pages])
        for name, title, pages in documents
        if pages
    ]
    return Built(job.game.output_name, files, {"files": shown}, [held for _, held in sources.values()])
