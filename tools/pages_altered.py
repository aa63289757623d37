"""Tells whether a changed value shows on any page.

Only what read that value is drawn again, the cheapest first.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from printkit import Settings
from printkit.documents.errata import COLUMNS, cell_text, errata_rows
from printkit.documents.guide.pages import guide
from printkit.documents.rulebook.content import BookPicture
from printkit.documents.rulebook.figures import find_picture
from printkit.documents.rulebook.parsing import read_chapters
from printkit.findings import Fault, Origin, Report
from printkit.game.load import load
from printkit.game.model import Edition
from printkit.game.plan import plan_pieces, seat_players
from printkit.graphics.digest import digest_of
from printkit.graphics.display_list import Drawing
from printkit.pieces.drawer import Drawer
from printkit.pipeline.results import BuildResult
from printkit.pipeline.stages import run_stages
from printkit.settings import parse_settings
from printkit.svg.assets import PIECE_LINK
from printkit.tables.records import Reads
from printkit.template.phrases import Phrase

Options = tuple[tuple[str, str], ...]
# The probes are tried in this order.
_FACE, _GUIDE, _BOOK, _DIAGRAM = range(4)


class Probe(NamedTuple):
    """A Probe holds one printed thing: how to see it again, how it looked, and what it read."""

    cost: tuple[int, int]
    options: Options
    see: Callable[[Drawer], object]
    seen: object
    reads: Reads

    def has_read(self, path: str, origin: Origin) -> bool:
        """Say whether the probe read a value. A list is read whole, and a YAML alias under another path."""
        parts = path.split(".")
        holders = (".".join(parts[:length]) for length in range(2, len(parts) + 1))
        return any(holder in self.reads for holder in holders) or origin in self.reads.values()


@dataclass(frozen=True)
class _Printed:
    counts: object
    probes: list[Probe]


def alters_a_page(folder: Path, changed: Edition, path: str, origin: Origin) -> bool:
    """Say whether any page differs between the game in `folder` and `changed`.

    `path` and `origin` say which value was changed.
    """
    printed, drawer = _printed(folder), cache(partial(_drawer, changed))
    if _counts(changed) != printed.counts:
        return True
    for probe in printed.probes:
        if probe.has_read(path, origin) and _looked_at(probe.see, drawer(probe.options)) != probe.seen:
            return True
    return False


def _looked_at(see: Callable[[Drawer], object], drawer: Drawer) -> object:
    try:
        return see(drawer)
    except Fault as fault:
        return fault.message


def _choices(game: Edition) -> list[Options]:
    """List the sets of options to try: the defaults, then each other choice alone."""
    choices: list[Options] = [()]
    for name, option in game.options.items():
        choices += [((name, choice),) for choice in option.choices if choice != option.default]
    return choices


def _drawer(game: Edition, options: Options) -> Drawer:
    return Drawer(game, seat_players(game, None, (), dict(options)))


def _counts(game: Edition) -> object:
    seatings = [seat_players(game, None, (), dict(options)) for options in _choices(game)]
    seatings += [seat_players(game, players, (), {}) for players in game.players[:-1]]
    return [
        [(planned.label, planned.paper, planned.copies) for planned in plan_pieces(game, seating, Report())]
        for seating in seatings
    ]


@cache
def _printed(folder: Path) -> _Printed:
    game = load(folder)
    probes = []
    for options in _choices(game):
        build = run_stages(game, parse_settings(Settings(backs=True, options=dict(options))))
        probes += [*_face_probes(build, options), *_document_probes(build, options)]
    return _Printed(_counts(game), sorted(probes, key=lambda probe: probe.cost))


def _face_probes(build: BuildResult, options: Options) -> Iterator[Probe]:
    seen = set()
    for piece in build.pieces:
        seat = f"@{piece.planned.seat.number}" if piece.planned.seat else ""
        for side, face in (("", piece.front), ("#back", piece.back)):
            if face and id(face.reads) not in seen:  # Seats and rows may share a face.
                seen.add(id(face.reads))
                see = partial(_face, f"{PIECE_LINK}{piece.planned.label}{seat}{side}")
                cost = _FACE, len(face.texts) + len(face.reads)
                yield Probe(cost, options, see, digest_of(face.drawing), face.reads)


def _document_probes(build: BuildResult, options: Options) -> Iterator[Probe]:
    # A new drawer has kept no face, so what a picture reads is traced.
    drawer = _drawer(build.game, options)

    def probe(rank: int, see: Callable[[Drawer], object]) -> Probe:
        with build.game.store.tracing() as reads:
            return Probe((rank, 0), options, see, _looked_at(see, drawer), reads)

    yield probe(_GUIDE, partial(_guide, build))
    if build.game.rulebook:
        yield probe(_BOOK, _words)
        for picture in _pictures(read_chapters(drawer.templates, with_errata=True)):
            yield probe(_DIAGRAM, partial(_picture, picture))


def _face(link: str, drawer: Drawer) -> object:
    return digest_of(drawer.linked(link).drawing)


def _guide(build: BuildResult, drawer: Drawer) -> object:
    pages = guide(drawer, build.spec, build.printouts, build.label, (), 0)
    return [digest_of(page.drawing) for page in pages]


def _words(drawer: Drawer) -> object:
    errata = [[str(cell_text(row, name)) for name in COLUMNS] for row in errata_rows(drawer.game)]
    return _without_origins(read_chapters(drawer.templates, with_errata=True)), errata


def _without_origins(part: object) -> object:
    """Strip the origins from a part of the rulebook, since the changed game lies in another folder."""
    if isinstance(part, Phrase):
        return part.spans
    if isinstance(part, Origin | Fault):
        return None
    return [_without_origins(inner) for inner in part] if isinstance(part, list | tuple) else part


def _pictures(part: object) -> Iterator[BookPicture]:
    if isinstance(part, BookPicture):
        yield part
    elif isinstance(part, list | tuple) and not isinstance(part, Phrase):
        for inner in part:
            yield from _pictures(inner)


def _picture(picture: BookPicture, drawer: Drawer) -> object:
    art = find_picture(picture, drawer, 1).art
    return digest_of(art) if isinstance(art, Drawing) else None
