"""Draws a translated game's pieces in its source language, for the proof."""

from printkit.findings import Report
from printkit.game.load import with_fewer_mods
from printkit.game.plan import PlannedPiece, plan_pieces, seat_players
from printkit.pieces.drawer import Drawer
from printkit.pipeline.results import BuildResult
from printkit.pipeline.translatable import sources_of
from printkit.proof.translation_pages import Original, Originals, Wording
from printkit.translation.placing import Placing
from printkit.wording import pseudo
from printkit.wording.catalogue import Key
from printkit.wording.language import Language
from printkit.wording.text import Text


def originals_of(build: BuildResult, shown: list[PlannedPiece]) -> Originals:
    spec, game = build.spec, with_fewer_mods(build.game, len(build.game.stack.mods))
    seating = seat_players(game, spec.players, spec.papers, spec.options)
    # The findings of these pieces are dropped, since they belong in the source language's proof.
    drawer, wanted = Drawer(game, seating), set(map(_identity, shown))
    pieces = {
        _identity(planned): drawer.piece(planned, optional_backs=spec.backs)
        for planned in plan_pieces(game, seating, Report())
        if _identity(planned) in wanted
    }
    translated = {_identity(piece.planned): piece for piece in build.pieces}
    sources = sources_of(drawer.templates)
    placing = Placing(sources, drawer.templates)

    def original(planned: PlannedPiece, is_back: bool) -> Original:
        # A count of copies may depend on a text, so that a piece has no original.
        piece = pieces.get(_identity(planned)) or translated[_identity(planned)]
        face = piece.back if is_back and piece.back else piece.front
        return Original(
            face, [_wording(key, sources[key], build.game.store.language) for key in placing.texts_on(face)]
        )

    return original


def _identity(planned: PlannedPiece) -> tuple[str, int | None]:
    return planned.label, planned.seat.number if planned.seat else None


def _wording(key: Key, source: Text, language: Language) -> Wording:
    if language.code == pseudo.CODE:
        return Wording(source, pseudo.pseudo(source), source.origin)
    if entry := language.entry(*key):
        return Wording(
            source, entry.text.strip(), entry.text.origin, entry.fuzzy and bool(entry.text.strip())
        )
    return Wording(source, "", source.origin)
