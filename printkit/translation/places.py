"""Works out where each text is printed: on which pieces, in which chapters, and with how much room."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from printkit.findings import Fault, Report
from printkit.game.model import Edition
from printkit.game.plan import plan_pieces, seat_players
from printkit.geometry import PT
from printkit.pieces.drawer import Drawer
from printkit.pieces.model import Piece
from printkit.pipeline.results import BuildResult
from printkit.pipeline.translatable import is_erratum
from printkit.svg.document import TextBox
from printkit.template.compile_markdown import ANCHOR, PICTURE, RULEBOOK_CONTEXT
from printkit.template.loader import Templates
from printkit.template.phrases import TOKEN
from printkit.translation.placing import Placing
from printkit.wording import markup
from printkit.wording.catalogue import Key
from printkit.wording.glossary import GLOSSARY_CONTEXT, is_name
from printkit.wording.language import OWN_CONTEXT
from printkit.wording.text import Text

# Beside its components and chapters, a game has these parts. A component of the same name joins the part.
GLOSSARY, RULEBOOK, GUIDE, ERRATA, OTHER = GLOSSARY_CONTEXT, RULEBOOK_CONTEXT, "guide", "errata", "other"
# The mean width of a letter and the height of a line are in ems.
_LETTER_WIDTH, _LINE_HEIGHT = 0.47, 1.15


class Room(NamedTuple):
    letters: int  # This is an estimate at full size. A longer text shrinks before it overflows.
    width: float  # The box is measured in mm.
    height: float
    piece: str


@dataclass
class Place:
    parts: list[str] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    section: str = ""  # This is the first section of the rulebook that prints the text.
    room: Room | None = None  # This is the tightest of the text's boxes.
    reads: str = ""  # This is the shortest text that it is printed in.


def chapter_name(file: str) -> str:
    return f"{RULEBOOK}/{PurePosixPath(file).stem}"


def part_names(game: Edition) -> list[str]:
    """Return the name of every part that a game may have, in the order in which to translate them."""
    chapters = map(chapter_name, game.rulebook)
    return list(
        dict.fromkeys([GLOSSARY, *game.components, *chapters, RULEBOOK, GUIDE, OTHER, OWN_CONTEXT, ERRATA])
    )


def every_piece(build: BuildResult) -> list[Piece]:
    """Return a build's pieces, and those that each other choice of an option prints or words differently."""
    game, pieces = build.game, list(build.pieces)
    labels = {piece.planned.label for piece in pieces}
    choices = [
        {name: choice}
        for name, option in game.options.items()
        for choice in option.choices
        if choice != option.default
    ]
    for options in ({}, *choices):
        seating = seat_players(game, None, (), options)
        drawer, paths = Drawer(game, seating), {f"options.{name}" for name in options}
        varying = {
            piece.planned.label for piece in pieces if any(paths & face.reads.keys() for face in piece.faces)
        }
        for planned in plan_pieces(game, seating, Report()):
            if planned.label not in labels or planned.label in varying:
                pieces.append(drawer.piece(planned, optional_backs=True))
                labels.add(planned.label)
                varying.discard(planned.label)
    return pieces


def places_of(build: BuildResult, pieces: Sequence[Piece], sources: Mapping[Key, Text]) -> dict[Key, Place]:
    game, placing = build.game, Placing(sources, build.templates)
    places = {key: Place([GLOSSARY] if is_name(key) else []) for key in sources}
    for piece in pieces:
        for face in piece.faces:
            for key, boxes in placing.texts_on(face).items():
                _add_piece(places[key], piece, boxes, key[1])
    for file in game.rulebook:
        # A faulty chapter has its finding in the build.
        with suppress(Fault):
            for key, section in _Chapter(file, build.templates, placing, sources).texts():
                places[key].parts.append(chapter_name(file))
                places[key].section = places[key].section or section
    in_book = set(placing.cells_among(build.rulebook.reads if build.rulebook else ()))
    for key, place in places.items():
        if is_erratum(key, game):
            place.parts, place.section = [ERRATA], ""
        elif key[0] == OWN_CONTEXT:
            place.parts = [OWN_CONTEXT]
        elif key[0].startswith("game/") and not (place.pieces and "/given/" in key[0]):
            place.parts.append(GUIDE)
        elif not set(place.parts) - {GLOSSARY}:
            place.parts += (
                [RULEBOOK]
                if key in in_book or key[0] == RULEBOOK_CONTEXT
                else _likely_parts(key, sources[key], build)
            )
        place.parts, place.pieces = list(dict.fromkeys(place.parts)), list(dict.fromkeys(place.pieces))
    return places


def _add_piece(place: Place, piece: Piece, boxes: Sequence[TextBox], source: str) -> None:
    place.parts.append(piece.planned.component.name)
    place.pieces.append(piece.planned.label)
    rooms = [_room(box, source, piece.planned.label) for box in boxes if box.frame]
    place.room = min(filter(None, (place.room, *rooms)), key=lambda room: room[:3], default=None)
    place.reads = min(filter(None, (place.reads, *(box.text for box in boxes))), key=len, default="")


def _likely_parts(key: Key, text: Text, build: BuildResult) -> list[str]:
    """Return the components whose table or template holds a text that was not seen on any piece."""
    file = build.templates.names_by_file.get(text.origin.file) if text.origin else None
    return [
        name
        for name, component in build.game.components.items()
        if key[0].startswith(f"{component.each}/") or (file and file in (component.template, component.back))
    ] or [OTHER]


def printed_length(text: str) -> int:
    """Count a text's letters, and two for each icon or placeholder."""
    return sum(len(span.text) if span.kind == "text" else 2 for span in markup.parse(text))


def _room(box: TextBox, source: str, piece: str) -> Room:
    assert box.frame is not None
    em, (width, height) = box.size * PT, box.frame[2:]
    if (width < height) != (box.box.width < box.box.height) and box.box.width < 1.5 * em < box.box.height:
        width, height = height, width  # The text is rotated.
    source_length = printed_length(source)
    lines = max(int(height / (_LINE_HEIGHT * em)), 1)
    # A line that wraps is seldom full.
    capacity = int(width / (_LETTER_WIDTH * em) * lines * (0.9 if lines > 1 else 1))
    letters = max(capacity - max(len(box.text) - source_length, 0), source_length)
    return Room(letters, width, max(height, em), piece)


@dataclass
class _Chapter:
    file: Text
    templates: Templates
    placing: Placing
    sources: Mapping[Key, Text]

    def texts(self) -> Iterator[tuple[Key, str]]:
        """Yield each text that the chapter prints, with the headings above it if they are known."""
        templates = self.templates
        with templates.store.tracing(apart=True) as reads:
            markdown = templates.text_of(self.file, {"with_errata": True})
        cells, written = defaultdict(list), defaultdict(list)
        for key in self.placing.cells_among(reads):
            cells[self.sources[key].origin].append(key)
        for key, text in self.sources.items():
            if text.origin and not text.path:
                written[PurePosixPath(templates.names_by_file.get(text.origin.file, "")).name].append(key)
        sections: dict[Key, str] = {}
        for section, line in self._lines_by_section(markdown):
            phrases = [templates.phrases[int(token)] for token in TOKEN.findall(line)]
            keys = [key for phrase in phrases for key in cells.get(phrase.origin, ())]
            keys += self.placing.literals_in(
                templates.plain(line), [(phrase.origin, phrase.plain) for phrase in phrases]
            )
            keys += (
                key
                for picture in PICTURE.finditer(line)
                for key in written.get(PurePosixPath(picture[2]).name, ())
            )
            sections |= {key: section for key in keys if key not in sections}
        # A passage that only a condition prints is in the section of the passage before it.
        section = ""
        for key in written[PurePosixPath(self.file).name]:
            section = sections.setdefault(key, section)
        yield from sections.items()
        yield from ((key, "") for keys in cells.values() for key in keys)

    def _lines_by_section(self, markdown: str) -> Iterator[tuple[str, str]]:
        headings: dict[int, str] = {}
        lines = markdown.split("\n")
        for line, below in zip(lines, [*lines[1:], ""], strict=True):
            if ANCHOR.match(title := line.lstrip(" #")) and (
                line.lstrip()[0] == "#" or below.lstrip()[:1] in ("=", "-")
            ):
                level = len(line.strip()) - len(line.strip().lstrip("#")) or (1 if "=" in below else 2)
                headings = {above: words for above, words in headings.items() if above < level}
                headings[level] = " ".join(self.templates.plain(ANCHOR.sub("", title).rstrip(" #")).split())
            yield " > ".join(list(headings.values())[-2:]), line
