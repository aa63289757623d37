"""Draws the faces of planned pieces, and records what each face read and what is wrong with it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any

from printkit.codes import Code
from printkit.findings import Fault, Finding, Report, finding
from printkit.game.model import PLAYER_PAPER, Component, Edition
from printkit.game.plan import PlannedPiece, Seat, Seating, count_copies, plan_pieces
from printkit.game.selection import piece_named
from printkit.geometry import IDENTITY, PX, TOLERANCE, format_number
from printkit.graphics import outlines
from printkit.graphics.display_list import BLACK, Colour, Drawing, Shape, Stamp, Stroke
from printkit.legibility.checks import check_legibility
from printkit.legibility.warnings import Background, summarise_warnings
from printkit.papers import PAPERS, WHITE
from printkit.pieces import colour_band
from printkit.pieces.draft_marks import stand_in, with_error_marks
from printkit.pieces.model import Face, Piece
from printkit.rules.judging import rules_of
from printkit.rules.results import RuleResults
from printkit.rules.survey import MarkedPiece, Survey
from printkit.svg.assets import PIECE_LINK, Assets
from printkit.svg.document import LocatedFinding, SvgDocument
from printkit.svg.painter import Painter, resize
from printkit.tables.records import Reads, Record, RowLink
from printkit.template.loader import Templates
from printkit.wording.text import Icon, Text

# If a page comes to fewer mm than this, its view box was surely meant as millimetres.
_TINY = 35


def findings_of_pieces(pieces: Sequence[Piece]) -> list[Finding]:
    """Return the findings of all the pieces.

    If one template line causes the same warning on many pieces, it is reported once, for the worst piece.
    """
    warnings = (
        (piece.planned.label, warning)
        for piece in pieces
        for face in piece.faces
        for warning in face.legibility_warnings
    )
    return [*(found for piece in pieces for found in piece.findings), *summarise_warnings(warnings)]


class Drawer:
    """A drawer draws the pieces of one game. What is wrong with a piece is kept with that piece."""

    def __init__(self, game: Edition, seating: Seating, *, in_ink: bool = False, ink: str = "full") -> None:
        """With `in_ink`, everything goes on white paper, and ink stands for the papers' colours."""
        self.game, self.seating, self.in_ink = game, seating, in_ink
        self._report = report = Report()
        assets = Assets(game, report)
        self.painter = Painter(
            assets,
            game.store.language.code,
            report,
            lambda link: with_cut_edge(self.linked(link).drawing),
            saves_ink=ink == "low",
        )
        self._linking: list[str] = []
        names = {
            "players": seating.players,
            "options": seating.options,
            "ink": ink,
            "copies": partial(count_copies, game, seating),
            "has_icon": assets.has_icon,
            "has_file": lambda name: game.folders.find(str(name)) is not None,
        }
        self.templates = Templates(game, report, names)
        # Faces are cached by template. The row and the seat are in the key only if the template read them.
        self._faces: dict[tuple[tuple[str, str], int | None, Seat | None], Face] = {}

    @property
    def findings(self) -> list[Finding]:
        """Return what is wrong with the files read so far, and with the pictures that other drawings show."""
        return list(self._report)

    @cached_property
    def survey(self) -> Survey:
        """Return the places for pawns on the front of every piece that is printed for this seating."""
        printed = (planned for planned in plan_pieces(self.game, self.seating, Report()) if planned.copies)
        faces = ((planned, self._face(planned.component.template, planned)) for planned in printed)
        return {
            planned.label: MarkedPiece(planned.component.name, face.pawn_places, face.reads)
            for planned, face in faces
            if not face.is_stand_in
        }

    @property
    def rule_results(self) -> RuleResults:
        """Return the rules' results. The pieces are surveyed now, since templates cannot run nested."""
        return RuleResults(self.game, self.survey if rules_of(self.game, "pawns") else {})

    def linked(self, link: str) -> Face:
        """Return the face that a link such as piece:cards/imp#back names."""
        if link in self._linking:
            raise Fault(Code.PICTURE, f"{link} shows itself", "break the loop")
        name, _, side = link.removeprefix(PIECE_LINK).partition("#")
        planned = piece_named(self.game, self.seating, name)
        template = planned.component.back if side == "back" else planned.component.template
        if template is None or side not in ("", "back"):
            raise Fault(Code.UNKNOWN_NAME, f"{planned.label} has no '{side}'", f"remove '#{side}'")
        self._linking.append(link)
        try:
            face = self._face(template, planned)
        finally:
            self._linking.pop()
        self._report.add(*face.findings)
        return face

    def figure(self, template: Text) -> Face:
        """Draw a template that is no piece, such as a diagram in the rulebook."""
        origin = template.origin or self.game.definition.origin
        component = Component(template, origin, template, "", template, safe=0)
        face = self._face(template, PlannedPiece(component, None, None, 1))
        self._report.add(
            *face.findings, *summarise_warnings((template, warning) for warning in face.legibility_warnings)
        )
        return face

    def piece(self, planned: PlannedPiece, *, optional_backs: bool = False) -> Piece:
        component = planned.component
        front = self._face(component.template, planned)
        if component.back is None or (component.back_optional and not optional_backs):
            return Piece(planned, front, None)
        back = self._face(component.back, planned)
        mismatches: tuple[Finding, ...] = ()
        sizes = [(face.drawing.width, face.drawing.height) for face in (front, back)]
        if max(abs(a - b) for a, b in zip(*sizes, strict=True)) > 5 * TOLERANCE:
            if not any(found.severity == "error" for found, _ in (*front.problems, *back.problems)):
                shown = [" x ".join(format_number(side, 2) for side in size) for size in sizes]
                message = f"the back of {component.name} is {shown[1]} mm, but its front is {shown[0]} mm"
                hint = "give both templates one size"
                mismatches = (finding("error", Code.BACK_SIZE, message, hint, component.back.origin),)
            back = replace(back, drawing=Drawing(back.drawing.items, *sizes[0]))
        return Piece(planned, front, back, mismatches)

    def _face(self, template: Text, planned: PlannedPiece) -> Face:
        """Return a face, from the cache if possible, with the warnings and the tint or band of its paper."""
        row_id, name = id(planned.row), (planned.component.name, template)
        keys = [(name, row_key, seat) for row_key in (row_id, None) for seat in (planned.seat, None)]
        face = next((self._faces[key] for key in keys if key in self._faces), None)
        if face is None:
            face = self._draw_face(template, planned)
            by_seat = _depends_on_seat(face.reads)
            row_prefix = f"{planned.row.path}." if planned.row is not None else "?"
            by_row = self.templates.may_read_row(template) or any(
                path.startswith(row_prefix) for path in face.reads
            )
            self._faces[name, row_id if by_row else None, planned.seat if by_seat else None] = face
        if not face.legibility_warnings and not self.in_ink:
            return face
        background = self._background(planned.paper, face.reads)
        if face.legibility_warnings:
            legibility_warnings = tuple(
                warning for warning in face.legibility_warnings if warning.background in (None, background)
            )
            problems = (
                *face.problems,
                *(warning.located_finding(planned.label) for warning in legibility_warnings),
            )
            face = replace(face, problems=problems, legibility_warnings=legibility_warnings)
        if self.painter.saves_ink and self._lacks_colour(planned.paper, face.reads):
            return replace(face, drawing=colour_band.banded(face.drawing, planned.component, planned.paper))
        if background != Background(background.paper):
            drawing = face.drawing
            tint = Shape(outlines.rectangle(*drawing.box), background.tint)
            return replace(face, drawing=replace(drawing, items=(tint, *drawing.items)))
        return face

    def _background(self, paper: str, reads: Reads) -> Background:
        if not self.in_ink:
            return Background(paper)
        is_tinted = self._lacks_colour(paper, reads) and not self.painter.saves_ink
        return Background(WHITE, Colour.from_hex(PAPERS[paper].tint)) if is_tinted else Background(WHITE)

    def _lacks_colour(self, paper: str, reads: Reads) -> bool:
        """Return whether a face gets its colour neither from its paper nor from its template."""
        return self.in_ink and paper != WHITE and "player.colour" not in reads

    def _backgrounds(self, planned: PlannedPiece, reads: Reads) -> tuple[Background, ...]:
        """Return every background that a face goes on.

        A face that does not read its seat serves all seats.
        """
        if planned.component.paper != PLAYER_PAPER or _depends_on_seat(reads):
            return (self._background(planned.paper, reads),)
        return tuple(dict.fromkeys(self._background(seat.paper, reads) for seat in self.seating.seats))

    def _draw_face(self, template: Text, planned: PlannedPiece) -> Face:
        templates = self.templates
        names: dict[str, Any] = {"player": planned.seat and self._player_record(planned.seat)}
        if planned.row is not None:
            names["row"] = planned.row
        with self.game.store.tracing() as reads:
            try:
                root = templates.render(template, names)
                name_of = templates.names_by_file.__getitem__
                document = SvgDocument(
                    root, template, planned.label, name_of, templates.places, templates.phrases
                )
                document.is_for_a_seat = planned.seat is not None
                if size := planned.component.size:
                    resize(root, *size)
                drawing = self.painter.draw(document)
                if planned.component.name in self.game.components:
                    _warn_if_unsized(document)
            except Fault as fault:
                located = LocatedFinding(fault.finding(template.origin), None)
                return Face(
                    stand_in(planned.label, fault, templates.size_of(template)),
                    reads,
                    problems=(located,),
                    is_stand_in=True,
                )
        problems = tuple(document.problems)
        legibility_warnings = tuple(
            check_legibility(document, drawing, planned.component.safe, self._backgrounds(planned, reads))
        )
        texts, keep_whole = tuple(document.texts), tuple(document.keep_whole)
        marks = document.callouts, tuple(document.pawn_places)
        return Face(
            with_error_marks(drawing, problems),
            reads,
            texts,
            keep_whole,
            problems,
            legibility_warnings,
            *marks,
        )

    def _player_record(self, seat: Seat) -> Record:
        origin = self.game.definition.origins["papers"]
        player = Record(self.game.store, "player", origin)
        for name, value in {
            "number": seat.number,
            "paper": self.game.store.say(seat.paper),
            "colour": Text(PAPERS[seat.paper if self.in_ink else WHITE].ink),
            "symbol": Icon(seat.symbol, getattr(seat.symbol, "origin", None)),
            "row": seat.row and RowLink(self.game.seats or "", seat.row.id),
        }.items():
            player.put(name, value, origin)
        return player


@lru_cache(maxsize=64)
def with_cut_edge(drawing: Drawing) -> Drawing:
    """Return a piece as it looks once cut out: on its own paper, with a line around its edge."""
    edge = outlines.rectangle(*drawing.box)
    stroke = Stroke(BLACK, 0.3 + max(drawing.width, drawing.height) / 300)
    items = (Shape(edge, Colour(1, 1, 1)), Stamp(drawing, IDENTITY), Shape(edge, stroke=stroke))
    return Drawing(items, drawing.width, drawing.height)


def _warn_if_unsized(document: SvgDocument) -> None:
    root, sides = document.root, document.page[2:]
    if not {"width", "height"} & set(root.keys()) and max(sides) < _TINY:
        size = " x ".join(format_number(side, 1) for side in sides)
        message = f"this template gives no size, so its viewBox counts in pixels: {size} mm"
        width, height = (format_number(side / PX, 1) for side in sides)
        hint = f'give its <svg> a size: width="{width}mm" height="{height}mm"'
        document.remark("warning", Code.NO_SIZE, message, hint, root)


def _depends_on_seat(reads: Reads) -> bool:
    return any(path.startswith("player.") for path in reads)
