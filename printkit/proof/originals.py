"""A translated game's pieces as they are in its own language, for the proof."""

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


def originals_of(job: BuildResult, shown: list[PlannedPiece]) -> Originals:
    spec, game = job.spec, with_fewer_mods(job.game, len(job.game.stack.mods))
    seating = seat_players(game, spec.players, spec.papers, spec.options)
    # What is wrong with these is for the proof of their own language.
    drawer, wanted = Drawer(game, seating), set(map(_identity, shown))
    pieces = {
        _identity(each): drawer.piece(each, optional_backs=spec.backs)
        for each in plan_pieces(game, seating, Report())
        if _identity(each) in wanted
    }
    translated = {_identity(each.planned): each for each in job.pieces}
    sources = sources_of(drawer.templates)
    placing = Placing(sources, drawer.templates)

    def original(order: PlannedPiece, is_back: bool) -> Original:
        # A count of copies may depend on a text, so that a piece has no original.
        piece = pieces.get(_identity(order)) or translated[_identity(order)]
        face = piece.back if is_back and piece.back else piece.front
        return Original(
            face, [_wording(key, sources[key], job.game.store.language) for key in placing.on(face)]
        )

    return original


def _identity(order: PlannedPiece) -> tuple[str, int | None]:
    return order.label, order.seat.number if order.seat else None


def _wording(key: Key, source: Text, language: Language) -> Wording:
    if language.code == pseudo.CODE:
        return Wording(source, pseudo.pseudo(source), source.origin)
    if entry := language.entry(*key):
        return Wording(
            source, entry.text.strip(), entry.text.origin, entry.fuzzy and bool(entry.text.strip())
        )
    return Wording(source, "", source.origin)
