"""A translated game's pieces as they are in its own language, for the proof."""

from printkit.documents.proof_compared import Original, Originals, Wording
from printkit.draw.pieces import Drawer
from printkit.findings import Report
from printkit.game import pseudo
from printkit.game.catalogue import Key
from printkit.game.language import Language
from printkit.game.load import with_fewer_mods
from printkit.game.plan import Order, orders, seat_party
from printkit.game.values import Text
from printkit.job import Job
from printkit.translation.placing import Placing
from printkit.translation.sources import sources_of


def originals_of(job: Job, shown: list[Order]) -> Originals:
    settings, game = job.settings, with_fewer_mods(job.game, len(job.game.stack.mods))
    party = seat_party(game, settings.players, settings.papers, settings.options)
    # What is wrong with these is for the proof of their own language.
    drawer, wanted = Drawer(game, party, Report()), set(map(_identity, shown))
    pieces = {
        _identity(each): drawer.piece(each, optional_backs=settings.backs)
        for each in orders(game, party, Report())
        if _identity(each) in wanted
    }
    translated = {_identity(each.order): each for each in job.pieces}
    sources = sources_of(drawer.templates)
    placing = Placing(sources, drawer.templates)

    def original(order: Order, is_back: bool) -> Original:
        # A count of copies may depend on a text, so that a piece has no original.
        piece = pieces.get(_identity(order)) or translated[_identity(order)]
        face = piece.back if is_back and piece.back else piece.front
        return Original(
            face, [_wording(key, sources[key], job.game.store.language) for key in placing.on(face)]
        )

    return original


def _identity(order: Order) -> tuple[str, int | None]:
    return order.label, order.seat.number if order.seat else None


def _wording(key: Key, source: Text, language: Language) -> Wording:
    if language.code == pseudo.CODE:
        return Wording(source, pseudo.pseudo(source), source.origin)
    if entry := language.entry(*key):
        return Wording(
            source, entry.text.strip(), entry.text.origin, entry.fuzzy and bool(entry.text.strip())
        )
    return Wording(source, "", source.origin)
