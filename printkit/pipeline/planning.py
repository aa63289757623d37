"""Plans which pieces a build draws, and how many copies of each it prints."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from printkit import limits
from printkit.files.nodes import normalise_name
from printkit.findings import Finding, Report, UsageError, suggest
from printkit.game.model import Edition
from printkit.game.plan import PieceKey, PlannedPiece, Seating, plan_pieces, seat_players
from printkit.game.presets import presets_of
from printkit.game.selection import select
from printkit.print_spec import PrintSpec

# This is the rulebook's name after --only.
_RULEBOOK = "rulebook"


@dataclass(frozen=True)
class Plan:
    seating: Seating
    pieces: tuple[PlannedPiece, ...]  # The whole game is drawn, since the manifest describes all of it.
    copies: Mapping[PieceKey, int]  # Only the pieces that this build prints are listed.
    names_rulebook: bool
    findings: tuple[Finding, ...]


def with_preset(game: Edition, spec: PrintSpec) -> PrintSpec:
    """Return the spec with its preset's choices, wherever it makes none of its own."""
    if spec.preset is None:
        return spec
    presets = presets_of(game)
    name = next((name for name in presets if normalise_name(name) == normalise_name(spec.preset)), None)
    if name is None:
        hint = suggest(spec.preset, presets) if presets else "it has none, so leave --preset out"
        raise UsageError(f"{game.title} has no preset '{spec.preset}'", hint)
    preset = presets[name]
    players = preset.players if spec.players is None and not spec.papers else spec.players
    return replace(
        spec,
        preset=name,
        players=players,
        papers=spec.papers or preset.papers_for(max(players or 0, 0)),
        options={**preset.options, **spec.options},
        backs=spec.backs or preset.backs,
    )


def with_named_options(game: Edition, spec: PrintSpec) -> dict[str, str]:
    """Return the options to build with. Naming a piece that only an option prints chooses that option."""

    def prints(name: str, options: Mapping[str, str]) -> bool:
        seating = seat_players(game, spec.players, spec.papers, options)
        try:
            named = select(game, seating, plan_pieces(game, seating, Report()), [name], None)
        except UsageError:  # The plan itself reports a wrong name.
            return False
        return any(piece.copies for piece in named)

    chosen = dict(spec.options)
    for name in spec.only:
        free = [option for option in game.options if option not in chosen]
        if free and not prints(name, chosen):
            trials = (chosen | {option: choice} for option in free for choice in game.options[option].choices)
            chosen = next((trial for trial in trials if prints(name, trial)), chosen)
    return chosen


def make_plan(game: Edition, spec: PrintSpec, *, has_errors: bool) -> Plan:
    report = Report()
    seating = seat_players(game, spec.players, spec.papers, spec.options)
    planned = plan_pieces(game, seating, report)
    has_book = bool(game.rulebook) and _RULEBOOK not in game.components
    only = [name for name in spec.only if not (has_book and normalise_name(name) == _RULEBOOK)]
    names_rulebook = len(only) < len(spec.only)
    try:
        chosen = select(game, seating, planned, only, spec.player) if only or not names_rulebook else []
    except UsageError:
        # In a game with errors the name may be right, and its table broken.
        if not has_errors and not report.failed:
            raise
        chosen = planned
    copies = {piece.key: count for piece in chosen if (count := _copies_to_print(piece, spec))}
    if sum(copies.values()) > limits.PIECES:
        raise UsageError(f"that would print more than {limits.PIECES:,} pieces", "lower --copies")
    drawn = tuple(piece for piece in planned if piece.copies or piece.key in copies)
    return Plan(seating, drawn, copies, names_rulebook, tuple(report))


def _copies_to_print(piece: PlannedPiece, spec: PrintSpec) -> int:
    """--copies brings back a piece that the game leaves out only if that very piece is named."""
    is_named = not piece.copies and normalise_name(piece.label) in map(normalise_name, spec.only)
    return spec.copies if spec.copies and (piece.copies or is_named) else piece.copies
