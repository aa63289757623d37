"""Draws the faces of planned pieces, and records what each face read and what is wrong with it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from printkit.codes import Code
from printkit.dependencies import Memo, Trace, note, tracing
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, Finding, Origin, Report, SharedReport, finding, origin_of_finding
from printkit.game.answers import Answers, described
from printkit.game.keywords import Keywords
from printkit.game.model import PLAYER_PAPER, Component, Edition
from printkit.game.plan import PlannedPiece, Seat, Seating, count_copies, plan_pieces, seat_players
from printkit.game.selection import piece_named
from printkit.geometry import TOLERANCE, format_number
from printkit.graphics import outlines
from printkit.graphics.bitmaps import DPI
from printkit.graphics.cut_line import contour
from printkit.graphics.digest import digest_of
from printkit.graphics.display_list import Colour, Drawing, Shape
from printkit.graphics.labels import Labeller
from printkit.legibility.checks import check_legibility
from printkit.legibility.warnings import Background, summarise_warnings
from printkit.papers import PAPERS, WHITE
from printkit.pieces import colour_band
from printkit.pieces.calls import Calls
from printkit.pieces.draft_marks import stand_in, with_error_marks
from printkit.pieces.memory import Memory, findings_among
from printkit.pieces.model import Face, Piece
from printkit.rules.judging import rules_of
from printkit.rules.results import RuleResults
from printkit.rules.survey import MarkedPiece, Survey
from printkit.svg.assets import PIECE_LINK, Assets
from printkit.svg.document import LocatedFinding, SvgDocument
from printkit.svg.page_size import resize, take_makers_unit, warn_of_unknown_size
from printkit.svg.painter import Painter
from printkit.tables.records import Record, RowLink
from printkit.template.loader import Templates
from printkit.template.parameters import parameter_functions
from printkit.template.regions import Region
from printkit.text.game_fonts import fonts_of
from printkit.wording.text import Icon, Text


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

    def __init__(
        self, game: Edition, seating: Seating, *, in_ink: bool = False, ink: str = "full", dpi: int = DPI
    ) -> None:
        """With `in_ink`, everything goes on white paper, and ink stands for the papers' colours."""
        self.game, self.seating, self.in_ink = game, seating, in_ink
        self._font_report, self._calls = Report(), Calls(game.store)
        fonts, language = fonts_of(game.folders, self._font_report), game.store.language
        assets = Assets(game, SharedReport(), dpi)
        self.painter = Painter(
            assets,
            language.code,
            fonts,
            lambda link: self.linked(link).cut_out,
            saves_ink=ink == "low",
        )
        self.label = Labeller(language.code, self._icon, fonts)
        names = {
            "players": seating.players,
            "options": seating.options,
            "ink": ink,
            **self._calls.noted({"copies": partial(count_copies, game, seating), "size_of": self._size_of}),
            **parameter_functions(game, assets.icon),
            "has_icon": assets.has_icon,
            "has_file": lambda name: game.folders.find(str(name)) is not None,
        }
        self.templates = Templates(game, names)
        questions: dict[str, Callable[..., object]] = {
            "call": self._calls.answer,
            "linked": self._answer_linked,
            "template": self.templates.read,
            "name": {"players": seating.players}.get,
            "seat": self._answer_seat,
            "papers": lambda: [seat.paper for seat in seating.seats],
        }
        setting = (
            [str(folder.absolute()) for folder in game.folders.paths],
            (language.code, language.source, sorted(language.files), game.store.citing),
            [(file.name, file.families) for file in fonts.own],
            (in_ink, ink, dpi),
        )
        answers = Answers(game, [seating.options], questions)
        self.memory = Memory(answers, setting, self.templates.sandbox.budget, self.painter.tally)
        self._linking: list[str] = []
        self._keywords: Memo[Keywords] = Memo()

    @property
    def findings(self) -> list[Finding]:
        """Return what is wrong with the files read so far, and with the pictures that other drawings show."""
        return [*self._font_report, *findings_among(self.memory.whole_trace.remarks)]

    @property
    def printed(self) -> set[Hashable]:
        """Return the path of each value that was printed, and the spans of each text that has no origin."""
        return {remark for remark in self.memory.whole_trace.remarks if not isinstance(remark, Finding)}

    def offer_rule_results(self) -> None:
        """Let the rulebook's templates call `pawns` and `risk`."""
        self.templates.sandbox.offer(self._calls.noted(self.rule_results.functions()))

    def _size_of(self, name: str) -> Region:
        """Return the box of another piece in mm, drawing it while the template that asks is paused."""
        with self.templates.paused():
            face = self.linked(PIECE_LINK + name)
        if face.is_stand_in:
            cause = face.findings[0]
            raise Fault(Code(cause.code), cause.message, cause.hint, origin_of_finding(cause))
        return Region(*face.drawing.box)

    def _icon(self, name: str, colour: Colour) -> Drawing:
        with tracing(self.memory.trace):
            return self.painter.icon(name, colour)

    def _answer_linked(self, link: str | Text, origin: Origin | None) -> object:
        with tracing() as trace:
            face = self.linked(link) if link.startswith(PIECE_LINK) else self.figure(Text(link, origin))
        return digest_of(face.cut_out), face.callouts, face.reads, list(trace.remarks)

    def _answer_seat(self, number: int) -> object:
        everyone = (*self.seating.seats, *seat_players(self.game, None, (), {}).seats)
        return [
            (seat.id, seat.paper, described(seat.symbol), self.game.seats)
            for seat in everyone
            if seat.number == number
        ][:1], self.game.definition.origins["papers"]

    @cached_property
    def survey(self) -> Survey:
        """Return the places for pawns on the front of every piece that is printed for this seating."""
        printed = (planned for planned in plan_pieces(self.game, self.seating, Report()) if planned.copies)
        faces = ((planned, self._face(planned.template, planned)) for planned in printed)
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
            self.memory.depends_on_order = True
            raise Fault(Code.PICTURE, f"{link} shows itself", "break the loop")
        note(("linked", str(link), None))
        name, _, side = link.removeprefix(PIECE_LINK).partition("#")
        with tracing():
            planned = piece_named(self.game, self.seating, name)
        template = planned.back if side == "back" else planned.template
        if template is None or side not in ("", "back"):
            raise Fault(Code.UNKNOWN_NAME, f"{planned.label} has no '{side}'", f"remove '#{side}'")
        self._linking.append(link)
        try:
            face = self._face(template, planned)
        finally:
            self._linking.pop()
        self.game.store.reads.update(face.reads)
        self.memory.pass_on(face.findings)
        if face.cuts or (shape := planned.component.shape) == "rectangle":
            return face
        return replace(face, cuts=(contour(shape, 0, face.drawing.box),))

    def figure(self, template: Text) -> Face:
        """Draw a template that is no piece, such as a diagram in the rulebook."""
        origin = template.origin or self.game.definition.origin
        note(("linked", str(template), template.origin))
        component = Component(template, origin, template, "", template, safe=0)
        face = self._face(template, PlannedPiece(component, None, None, 1, template))
        self.game.store.reads.update(face.reads)
        warnings = summarise_warnings((template, warning) for warning in face.legibility_warnings)
        self.memory.pass_on([*face.findings, *warnings])
        return face

    def piece(self, planned: PlannedPiece, *, optional_backs: bool = False) -> Piece:
        component = planned.component
        front = self._face(planned.template, planned)
        if planned.back is None or (component.back_optional and not (optional_backs or planned.folds_back)):
            return Piece(planned, front, None)
        back = self._face(planned.back, planned)
        mismatches: tuple[Finding, ...] = ()
        sizes = [(face.drawing.width, face.drawing.height) for face in (front, back)]
        if max(abs(a - b) for a, b in zip(*sizes, strict=True)) > 5 * TOLERANCE:
            if not any(found.severity == "error" for found, _ in (*front.problems, *back.problems)):
                shown = [" x ".join(format_number(side, 2) for side in size) for size in sizes]
                message = f"the back of {component.name} is {shown[1]} mm, but its front is {shown[0]} mm"
                hint = "give both templates one size"
                mismatches = (finding("error", Code.BACK_SIZE, message, hint, planned.back.origin),)
            back = replace(back, drawing=Drawing(back.drawing.items, *sizes[0]))
        return Piece(planned, front, back, mismatches)

    def files_sought(self, planned: PlannedPiece, *, is_back: bool) -> list[str]:
        """Return the name of each file that a face looks for, whether it is there or not."""
        with tracing() as trace:
            self._draw_face((is_back and planned.back) or planned.template, planned, trace)
        return [question[1] for question in trace.answers if question[0] == "file"]

    def _face(self, template: Text, planned: PlannedPiece) -> Face:
        """Return a face with the warnings, and the tint or band, of its paper."""
        with self.game.store.tracing(apart=True):
            face = self.memory.face(template, planned, partial(self._draw_face, template, planned))
        if not face.legibility_warnings and not self.in_ink:
            return face
        background = self._background(planned.paper, face.seat_fields)
        if face.legibility_warnings:
            legibility_warnings = tuple(
                warning for warning in face.legibility_warnings if warning.background in (None, background)
            )
            problems = (
                *face.problems,
                *(warning.located_finding(planned.label) for warning in legibility_warnings),
            )
            face = replace(face, problems=problems, legibility_warnings=legibility_warnings)
        if self.painter.saves_ink and self._lacks_colour(planned.paper, face.seat_fields):
            banded = colour_band.banded(face.drawing, planned.component, planned.paper, face.cuts)
            return replace(face, drawing=banded)
        if background != Background(background.paper):
            drawing = face.drawing
            tint = Shape(outlines.rectangle(*drawing.box), background.tint)
            return replace(face, drawing=replace(drawing, items=(tint, *drawing.items)))
        return face

    def _background(self, paper: str, seat_fields: frozenset[str]) -> Background:
        if not self.in_ink:
            return Background(paper)
        is_tinted = self._lacks_colour(paper, seat_fields) and not self.painter.saves_ink
        return Background(WHITE, Colour.from_hex(PAPERS[paper].tint)) if is_tinted else Background(WHITE)

    def _lacks_colour(self, paper: str, seat_fields: frozenset[str]) -> bool:
        """Return whether a face gets its colour neither from its paper nor from its template."""
        return self.in_ink and paper != WHITE and "colour" not in seat_fields

    def _backgrounds(self, planned: PlannedPiece, seat_fields: frozenset[str]) -> tuple[Background, ...]:
        """Return every background that a face goes on.

        A face that does not read its seat serves all seats.
        """
        if planned.component.paper != PLAYER_PAPER or seat_fields:
            return (self._background(planned.paper, seat_fields),)
        note(("papers",))
        return tuple(dict.fromkeys(self._background(seat.paper, seat_fields) for seat in self.seating.seats))

    def _draw_face(self, template: Text, planned: PlannedPiece, trace: Trace) -> Face:
        templates = self.templates
        names: dict[str, Any] = {"player": planned.seat and self._player_record(planned.seat)}
        component = planned.component
        names["given"] = component.given or Record(
            self.game.store, f"game.components.{component.name}.given", component.origin
        )
        if planned.row is not None:
            names["row"] = planned.row
        keywords = self._keywords.get(None, Keywords, self.game.definition)
        outcome: tuple[SvgDocument, Drawing] | Fault
        with self.game.store.tracing() as reads:
            try:
                root = templates.render(template, names)
                name_of = templates.names_by_file.__getitem__
                numbered = templates.places, templates.phrases, templates.pictures
                document = SvgDocument(root, template, planned.label, name_of, *numbered, keywords)
                if planned.row is not None and planned.seat is None:
                    document.own_row = f"{planned.row.path}."
                is_sized = take_makers_unit(root, templates.source_of(name_of(document.origin(root).file)))
                if size := planned.component.size:
                    resize(root, *size)
                outcome = document, self.painter.draw(document)
                if not (is_sized or size) and planned.component.name in self.game.components:
                    warn_of_unknown_size(document)
            except Fault as fault:
                outcome = fault
        seat_fields = _seat_fields(trace) if planned.seat else frozenset()
        if planned.seat and seat_fields:
            note(("seat", planned.seat.number))
        shared = tuple(findings_among(trace.remarks))
        if isinstance(outcome, Fault):
            note(("name", "row"))  # A stand-in names its piece.
            return Face(
                stand_in(planned.label, outcome, templates.size_of(template)),
                reads,
                problems=(LocatedFinding(outcome.finding(template.origin), None),),
                is_stand_in=True,
                seat_fields=seat_fields,
                shared_findings=shared,
            )
        document, drawing = outcome
        backgrounds = self._backgrounds(planned, seat_fields)
        return Face(
            with_error_marks(drawing, document.problems),
            reads,
            texts=tuple(document.texts),
            keep_whole=tuple(document.keep_whole),
            problems=tuple(document.problems),
            legibility_warnings=tuple(
                check_legibility(document, drawing, planned.component.safe, backgrounds)
            ),
            callouts=document.callouts,
            pawn_places=tuple(document.pawn_places),
            cuts=tuple(sorted(document.cuts, key=lambda line: -line.bounds.width * line.bounds.height)),
            folds=tuple(document.folds),
            line_origins=document.line_origins,
            seat_fields=seat_fields,
            shared_findings=shared,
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


def _seat_fields(trace: Trace) -> frozenset[str]:
    cells = (question for question in trace.answers if question[:2] == ("cell", "player"))
    return frozenset(normalise_name(name) for _, _, name in cells)
