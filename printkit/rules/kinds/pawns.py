"""Counts the pawns that a typical game puts on the pieces, and checks that they fit where they stand."""

from collections import Counter
from collections.abc import Iterator

from printkit.codes import Code
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, suggest
from printkit.game.selection import piece_named
from printkit.geometry import TOLERANCE, format_number
from printkit.rules.case import Breach, RuleCase, in_words, number_in, quote_value
from printkit.rules.survey import MarkedPiece, PawnPlace
from printkit.tables.values import as_count
from printkit.wording.text import Text


def pawns(case: RuleCase) -> Iterator[Breach]:
    yield from _small_places(case)
    yield from _unlisted_components(case)
    yield from _unknown_tracks(case)
    if case.given("supply") is None:
        return
    supply, at = case.traced("supply")
    in_play = pawns_in_play(case)
    case.names["total"] = needed = sum(in_play.values())
    if supply < needed:
        shares = in_words([f"{count} on {name}" for name, count in Counter(in_play).most_common() if count])
        message = (
            f"the supply of {case.title} is {quote_value(supply)}, "
            f"but a typical game needs {needed}: {shares}"
        )
        yield Breach(Code.TOO_FEW_PAWNS, message, f"raise it to {needed}", at.origin, at.path)


def pawns_to_bring(case: RuleCase) -> int:
    """Return what a typical game needs, or the stated supply if that is more."""
    return max(sum(pawns_in_play(case).values()), round(case.number("supply", 0)))


def pawns_in_play(case: RuleCase) -> dict[str, int]:
    """Return the pawns on each entry of the rule's `in_play`."""
    entries = case.expressions("in_play")
    counted_apart = {(_component_of(name), _track_of(name)) for name in entries}
    in_play = {}
    for name, expression in entries.items():
        count = _count(case, name, expression)
        if _track_of(name):
            in_play[name] = count
            continue
        # Where a name covers several designs, the one with the most tracks stands for them.
        tracks = (
            [track for track in _tracks(case, piece) if (_component_of(name), track) not in counted_apart]
            for piece in _pieces_named(case, name)
        )
        in_play[name] = count * max(map(len, tracks), default=0)
    return in_play


def _count(case: RuleCase, name: str, expression: Text) -> int:
    value = number_in(case.evaluate(expression), f"'{name}' of the rule '{case.name}'", expression.origin)
    if (count := as_count(value)) is None:
        message = f"{quote_value(value)} of {name} cannot be in play"
        raise Fault(Code.WRONG_VALUE, message, "give a whole number from 0 up", expression.origin)
    return count


def _component_of(name: str) -> str:
    return normalise_name(name.partition("#")[0].partition("/")[0])


def _track_of(name: str) -> str:
    return normalise_name(name.partition("#")[2])


def _places(case: RuleCase, piece: MarkedPiece) -> list[PawnPlace]:
    return [
        place
        for place in piece.places
        if normalise_name(place.kind) == normalise_name(case.given("kind") or "")
    ]


def _tracks(case: RuleCase, piece: MarkedPiece) -> list[str]:
    return list(dict.fromkeys(normalise_name(place.track) for place in _places(case, piece)))


def _pieces_named(case: RuleCase, name: str) -> list[MarkedPiece]:
    name = name.partition("#")[0]
    try:
        planned = piece_named(case.game, case.seating, name)
    except Fault as fault:
        if fault.code == Code.MOD_REMOVED:  # What is not printed holds no pawn.
            return []
        origins = case.given("in_play").origins
        raise fault.at(next(origins[key] for key in origins if key.startswith(name))) from None
    pieces = [
        piece
        for label, piece in case.survey.items()
        if piece.component == planned.component.name and ("/" not in name or label == planned.label)
    ]
    for piece in pieces:
        # The mod that lengthens a list on the piece is then the one that a finding blames.
        case.game.store.reads.update(piece.reads)
    return pieces


def _small_places(case: RuleCase) -> Iterator[Breach]:
    if case.given("size") is None:
        return
    size, at = case.traced("size")
    if size <= 0:
        raise Fault(
            Code.OUT_OF_RANGE, f"a pawn cannot be {quote_value(size)} mm", "give its width in mm", at.origin
        )
    smallest: dict[tuple[str, str], tuple[str, PawnPlace]] = {}
    for label, piece in case.survey.items():
        for place in _places(case, piece):
            room = ((place.width + TOLERANCE) // size) * ((place.height + TOLERANCE) // size)
            key = piece.component, normalise_name(place.track)
            known = smallest.get(key, (label, place))[1]
            if room < place.sharing and place.width * place.height <= known.width * known.height:
                smallest[key] = label, place
    for (component, _), (label, place) in smallest.items():
        pawns = "a pawn" if place.sharing == 1 else f"{place.sharing} pawns"
        message = (
            f"a place of the track '{place.track}' on {label} is {format_number(place.width, 1)} x "
            f"{format_number(place.height, 1)} mm, too small for {pawns} of {quote_value(size)} mm"
        )
        hint = "enlarge the place, or ask for smaller pawns"
        yield Breach(Code.SMALL_PLACE, message, hint, place.origin, f"{component}/{place.track}")


def _unlisted_components(case: RuleCase) -> Iterator[Breach]:
    entries = list(case.expressions("in_play"))
    whole = {_component_of(name) for name in entries if not _track_of(name)}
    single = {(_component_of(name), _track_of(name)) for name in entries}
    unlisted: dict[str, PawnPlace] = {}
    for piece in case.survey.values():
        component = normalise_name(piece.component)
        for place in _places(case, piece) if component not in whole else ():
            if (component, normalise_name(place.track)) not in single:
                unlisted.setdefault(piece.component, place)
    for component, place in unlisted.items():
        message = f"pawns stand on {component}, on the track '{place.track}', but none is counted"
        hint = f"say under 'in_play' how many of {component} a typical game uses"
        yield Breach(Code.UNCOUNTED_PAWNS, message, hint, case.rule.origins["in_play"], component)


def _unknown_tracks(case: RuleCase) -> Iterator[Breach]:
    for name, origin in case.given("in_play").origins.items():
        pieces = _pieces_named(case, name)
        tracks = [track for piece in pieces for track in _tracks(case, piece)]
        piece_name, _, track = name.partition("#")
        if not pieces or (normalise_name(track) in tracks if track else tracks):
            continue
        message = f"{piece_name} has no track '{track}'" if track else f"no pawn stands on {piece_name}"
        hint = suggest(track, tracks, 'mark each place in its template with data-pawn="NAME"')
        # A mod's own template need not mark its places.
        yield Breach(Code.UNCOUNTED_PAWNS, message, hint, origin, name, mods_may=True)
