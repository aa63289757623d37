"""Runs the spelling check, and writes proof.pdf."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printkit.documents.errata import errata_findings
from printkit.findings import Fault, Finding, GameError, Report, UsageError
from printkit.formats.pdf import to_pdf
from printkit.game.model import Edition
from printkit.game.selection import select
from printkit.pipeline.results import DrawnGame, Progress, no_progress
from printkit.pipeline.stages import run_stages
from printkit.print_spec import PrintSpec
from printkit.printout.output_folder import destination, write_file
from printkit.proof.spelling.check import check_spelling
from printkit.proof.spelling.texts import prose_of
from printkit.wording import markup
from printkit.wording.text import Text


def spelling_findings(drawn: DrawnGame) -> dict[Finding, Text | None]:
    return check_spelling(drawn.game, prose_of(drawn))


def write_proof(
    game: Edition,
    output: Path | None,
    spec: PrintSpec,
    *,
    spelling: bool,
    progress: Progress = no_progress,
) -> tuple[Path, list[Finding]]:
    """Write the proof, and return its path and the findings. Raise GameError only if none can be written."""
    from printkit.proof.originals import originals_of
    from printkit.proof.pages import proof

    passages: dict[Finding, Text | None] = {}

    def extra_checks(drawn: DrawnGame) -> Iterator[Finding]:
        yield from errata_findings(game, drawn.label)
        if spelling:
            passages.update(spelling_findings(drawn))
            yield from passages

    findings = list(game.findings)
    try:
        build = run_stages(game, spec, progress, extra_checks=extra_checks)
        findings, planned_pieces = list(build.findings), [piece.planned for piece in build.pieces]
        with suppress(UsageError):  # The build accepts an --only name whose table is broken.
            planned_pieces = select(game, build.seating, planned_pieces, spec.only, None)
        chosen = set(map(id, planned_pieces))
        pieces = [piece for piece in build.pieces if id(piece.planned) in chosen]
        language = game.store.language
        originals = None if language.code == language.source else originals_of(build, planned_pieces)
        pages = proof(game, spec, pieces, findings, passages, build.label, originals)
        title = f"{markup.plain(game.title)} ({game.store.say('Proof')})"
        folder, pdf = destination(game, output, partial=False), to_pdf(pages, title, language.tag)
        [path], kept = write_file(folder, "proof.pdf", pdf, game.output_name)
    except Fault as fault:
        raise GameError(Report([*findings, fault.finding()])) from None
    return path, [*findings, *kept]
