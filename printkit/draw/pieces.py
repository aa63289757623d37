"""Orders to pieces: each face drawn from its template, with what it read and what is wrong with it."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any

from printkit.draw import outlines
from printkit.draw.assets import Assets
from printkit.draw.display import Colour, Drawing, Shape
from printkit.draw.document import Document, Problem, TextBox
from printkit.draw.faults import marked, stand_in
from printkit.draw.painter import Painter
from printkit.draw.templates import Templates
from printkit.findings import Fault, Report
from printkit.game.model import Edition
from printkit.game.plan import Order, Party, Seat
from printkit.game.records import Link, Reads, Record
from printkit.game.values import Icon, Text
from printkit.geometry import TOLERANCE, Box, short
from printkit.papers import PAPERS, WHITE


@dataclass(frozen=True)
class Face:
    drawing: Drawing
    reads: Reads
    texts: tuple[TextBox, ...] = ()
    keep_whole: tuple[Box, ...] = ()
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True, eq=False)
class Piece:
    order: Order
    front: Face
    back: Face | None

    @property
    def digest(self) -> str:
        """Changes when, and only when, the piece looks different."""
        faces = self.front.drawing.digest + (self.back.drawing.digest if self.back else "")
        return hashlib.sha256(faces.encode()).hexdigest()[:16]


class Drawer:
    def __init__(self, game: Edition, party: Party, report: Report, *, in_ink: bool = False) -> None:
        """With `in_ink`, everything goes on white paper, and ink stands for the papers' colours."""
        self.game, self.report, self.in_ink = game, report, in_ink
        assets = Assets(game, report)
        self.painter = Painter(assets, game.store.language.code, report)
        names = {
            "players": party.players,
            "options": party.options,
            "has_icon": assets.has_icon,
            "has_file": lambda name: game.folders.find(str(name)) is not None,
        }
        self.templates = Templates(game, report, names)
        # Faces by template, with the row and the seat only if the template looked at them.
        self._faces: dict[tuple[tuple[str, str], int | None, Seat | None], Face] = {}

    def piece(self, order: Order, *, optional_backs: bool = False) -> Piece:
        component = order.component
        front = self._face(component.template, order)
        if component.back is None or (component.back_optional and not optional_backs):
            return Piece(order, front, None)
        back = self._face(component.back, order)
        sizes = [(face.drawing.width, face.drawing.height) for face in (front, back)]
        if max(abs(a - b) for a, b in zip(*sizes, strict=True)) > 5 * TOLERANCE:
            if not front.problems and not back.problems:
                shown = [" x ".join(short(side, 2) for side in size) for size in sizes]
                message = f"the back of {component.name} is {shown[1]} mm, but its front is {shown[0]} mm"
                self.report.error("back-size", message, "give both templates one size", component.back.origin)
            back = replace(back, drawing=Drawing(back.drawing.items, *sizes[0]))
        return Piece(order, front, back)

    def _face(self, template: Text, order: Order) -> Face:
        row, name = id(order.row), (order.component.name, template)
        keys = [(name, each, seat) for each in (row, None) for seat in (order.seat, None)]
        face = next((self._faces[key] for key in keys if key in self._faces), None)
        if face is None:
            face = self._drawn(template, order)
            self.report.add(*(problem.finding for problem in face.problems))
            by_seat = any(path.startswith("player.") for path in face.reads)
            own = f"{order.row.path}." if order.row is not None else "?"
            by_row = self.templates.names_row(template) or any(path.startswith(own) for path in face.reads)
            self._faces[name, row if by_row else None, order.seat if by_seat else None] = face
        if self.in_ink and order.paper != WHITE and "player.colour" not in face.reads:
            drawing = face.drawing
            tint = Shape(outlines.rectangle(*drawing.box), Colour.from_hex(PAPERS[order.paper].tint))
            return replace(face, drawing=replace(drawing, items=(tint, *drawing.items)))
        return face

    def _drawn(self, template: Text, order: Order) -> Face:
        templates = self.templates
        names: dict[str, Any] = {"player": order.seat and self._player(order.seat)}
        if order.row is not None:
            names["row"] = order.row
        with self.game.store.tracing() as reads:
            try:
                root = templates.render(template, names)
                name_of = templates.names_by_file.__getitem__
                document = Document(root, template, order.label, name_of, templates.places, templates.phrases)
                drawing = self.painter.draw(document)
            except Fault as fault:
                problem = Problem(fault.finding(template.origin), None)
                return Face(
                    stand_in(order.label, fault, templates.size_of(template)), reads, problems=(problem,)
                )
        problems = tuple(document.problems)
        return Face(
            marked(drawing, problems), reads, tuple(document.texts), tuple(document.keep_whole), problems
        )

    def _player(self, seat: Seat) -> Record:
        origin = self.game.definition.origins["papers"]
        player = Record(self.game.store, "player", origin)
        for name, value in {
            "number": seat.number,
            "paper": self.game.store.say(seat.paper),
            "colour": Text(PAPERS[seat.paper if self.in_ink else WHITE].ink),
            "symbol": Icon(seat.symbol, getattr(seat.symbol, "origin", None)),
            "row": seat.row and Link(self.game.seats or "", seat.row.id),
        }.items():
            player.put(name, value, origin)
        return player
