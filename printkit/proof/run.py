"""Writes proof.pdf."""

from contextlib import suppress
from pathlib import Path

from printkit.findings import Fault, Finding, GameError, Report, UsageError
from printkit.formats.pdf import to_pdf
from printkit.game.model import Edition
from printkit.game.selection import select
from printkit.pipeline.results import Progress, no_progress
from printkit.print_spec import PrintSpec
from printkit.printout.output_folder import destination, write_file
from printkit.proof.checking import check_closely
from printkit.wording import markup


def write_proof(
    game: Edition,
    output: Path | None,
    spec: PrintSpec,
    *,
    spelling: bool,
    progress: Progress = no_progress,
) -> tuple[Path, list[Finding]]:
    """Write the proof, and return its path and the findings. Raise GameError only if none can be written."""
    from printkit.proof.context import Context
    from printkit.proof.originals import originals_of
    from printkit.proof.pages import proof

    findings = list(game.findings)
    try:
        build, passages = check_closely(game, spec, progress, spelling=spelling, errata=True)
        findings, planned_pieces = list(build.findings), [piece.planned for piece in build.pieces]
        with suppress(UsageError):  # The build accepts an --only name whose table is broken.
            planned_pieces = select(game, build.seating, planned_pieces, spec.only, None)
        chosen = set(map(id, planned_pieces))
        pieces = [piece for piece in build.pieces if id(piece.planned) in chosen]
        language = game.store.language
        originals = None if language.code == language.source else originals_of(build, planned_pieces)
        context = Context(game, pieces)
        findings += context.findings
        pages = proof(context, spec, findings, passages, build.label, originals)
        title = f"{markup.plain(game.title)} ({game.store.say('Proof')})"
        folder, pdf = destination(game, output, partial=False), to_pdf(pages, title, language.tag)
        [path], kept = write_file(folder, "proof.pdf", pdf, game.output_name)
    except Fault as fault:
        raise GameError(Report([*findings, fault.finding()])) from None
    return path, [*findings, *kept]
