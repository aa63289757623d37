"""Explains how to fold what the sheets hold: backs that fold behind their fronts, and nets."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.documents.guide import diagrams
from printkit.documents.layout.blocks import Block
from printkit.game.model import Edition
from printkit.geometry import TOLERANCE
from printkit.graphics.labels import Labeller
from printkit.impose.cut_marks import Segment
from printkit.impose.sheets import Placement, Side
from printkit.pieces.model import Piece
from printkit.printout.model import Printout
from printkit.wording import markup

Step = tuple[str, Block, list[str]]


class _Pair(NamedTuple):
    front: Placement
    back: Placement
    hinge: Segment

    @property
    def runs_down(self) -> bool:
        return abs(self.hinge[0] - self.hinge[2]) < TOLERANCE


def folding_steps(game: Edition, printouts: Sequence[Printout], label: Labeller) -> Iterator[Step]:
    strips = [
        (printout, strip)
        for printout in printouts
        for sheet in printout.sheets
        for strip in strips_of(sheet.front, printout.page.gap)
    ]
    if strips:
        yield _backs_step(game, strips, label)
    backed = {printout.piece_at(pair.front) for printout, strip in strips for pair in strip}
    pieces = (piece for printout in printouts for piece, _ in printout.to_print)
    if nets := [piece for piece in pieces if piece.front.folds and piece not in backed]:
        yield _nets_step(game, nets, label)


def strips_of(side: Side, gap: float) -> list[list[_Pair]]:
    """Group a sheet's folded pieces into strips, each of which is folded at once along one line."""
    if not side.folds:
        return []
    backs = (index for index, placement in enumerate(side.placements) if placement.face == "back")
    pairs = (
        _Pair(side.placements[index - 1], side.placements[index], hinge)
        for index, hinge in zip(backs, side.folds, strict=True)
    )
    strips: list[list[_Pair]] = []
    for pair in sorted(pairs, key=lambda pair: round(pair.hinge[0] + pair.hinge[1], 2)):
        if strip := next((strip for strip in strips if _follows(pair, strip[-1], gap)), None):
            strip.append(pair)
        else:
            strips.append([pair])
    return strips


def _follows(pair: _Pair, last: _Pair, gap: float) -> bool:
    x, y = last.hinge[2:]
    start = (x, y + gap) if last.runs_down else (x + gap, y)
    is_alike = math.dist(pair.front.box[2:], last.front.box[2:]) < TOLERANCE
    return is_alike and pair.runs_down == last.runs_down and math.dist(pair.hinge[:2], start) < TOLERANCE


def _backs_step(game: Edition, strips: Sequence[tuple[Printout, list[_Pair]]], label: Labeller) -> Step:
    say = game.store.say
    printout, longest = max(strips, key=lambda found: len(found[1]))
    pieces = [printout.piece_at(pair.front) for printout, strip in strips for pair in strip]
    directions = {strip[0].runs_down for _, strip in strips}
    if len(longest) == 1:
        cutting = say("Cut out each front together with the back that joins it at the dashes.")
    elif directions == {True}:
        cutting = say("The dashes run down the sheet. Cut out each **column** of fronts with its backs.")
    elif directions == {False}:
        cutting = say("The dashes run across the sheet. Cut out each **row** of fronts with its backs.")
    else:
        cutting = say(
            "Cut out each **strip** of fronts with its backs, so that one dashed line runs along it."
        )
    words: list[str] = [say("**A dashed line is a fold: do not cut it.**"), cutting]
    if creased := [piece for piece in pieces if piece.front.folds]:
        words.append(
            say("Score all the dashed lines first. Put no glue on a flap that must open, such as a foot.")
        )
    words.append(say("Fold the backs behind the fronts, with the print outside, and glue them together."))
    if len(longest) > 1:
        words.append(say("When it is dry, cut the pieces apart. Each now has its own back."))
    if any(piece.front.cuts or piece.planned.component.shape != "rectangle" for piece in pieces):
        words.append(say("Where a front has an outline of its own, cut along it last, through both layers."))
    words += _notes(creased)
    shown = [(printout.piece_at(pair.front), *pair) for pair in longest[:3]]
    return say("Fold"), diagrams.folding(label, shown), words


def _nets_step(game: Edition, nets: Sequence[Piece], label: Labeller) -> Step:
    say = game.store.say
    words: list[str] = [
        say("**Cut** along the solid lines only, with any slits and holes. Never cut a dashed line."),
        say("**Score** each dashed line along a ruler, with an empty ballpoint or the back of a knife."),
        say("**Fold** along each score, with the print outside."),
        say("**Glue** any tabs to the inside of the faces that they meet. Leave a lid and its flaps free."),
    ]
    words += _notes(nets)
    richest = max(nets, key=lambda piece: sum(fold.commands.count("M") for fold in piece.front.folds))
    return say("Score and fold"), diagrams.net(label, richest, say("cut"), say("fold")), words


def _notes(pieces: Sequence[Piece]) -> list[str]:
    components = {piece.planned.component.name: piece.planned.component for piece in pieces}
    return [
        f"**{markup.escape(markup.plain(component.title))}** · {component.note}"
        for component in components.values()
        if component.note
    ]
