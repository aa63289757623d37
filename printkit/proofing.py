"""Proofreading a game: the spelling check, and the run that writes proof.pdf."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printkit.check.spelling import check_spelling
from printkit.documents.errata import errata_findings
from printkit.documents.prose import prose_of
from printkit.findings import Fault, Finding, GameError, Report, UsageError
from printkit.game import markup
from printkit.game.model import Edition
from printkit.game.selection import select
from printkit.game.values import Text
from printkit.job import Job, Progress, prepare, silent
from printkit.settings import Settings
from printkit.write.folder import destination, write_folder
from printkit.write.pdf import to_pdf


def spelling_findings(job: Job) -> dict[Finding, Text | None]:
    return check_spelling(job.game, prose_of(job.game, job.pieces, job.drawer.templates))


def write_proof(
    game: Edition, output: Path | None, settings: Settings, *, spelling: bool, progress: Progress = silent
) -> tuple[Path, list[Finding]]:
    """The file and the findings. Raises GameError only if no proof can be written."""
    from printkit.documents.proof import proof
    from printkit.translation.originals import originals_of

    passages: dict[Finding, Text | None] = {}

    def more(job: Job) -> Iterator[Finding]:
        yield from errata_findings(game, job.label)
        if spelling:
            passages.update(spelling_findings(job))
            yield from passages

    findings = list(game.findings)
    try:
        job = prepare(game, settings, progress, more=more)
        findings, orders = list(job.report), [piece.order for piece in job.pieces]
        with suppress(UsageError):  # `prepare` lets a name pass whose table is broken
            orders = select(game, job.party, orders, settings.only, None)
        chosen = set(map(id, orders))
        pieces = [piece for piece in job.pieces if id(piece.order) in chosen]
        language = game.store.language
        originals = None if language.code == language.source else originals_of(job, orders)
        pages = proof(game, settings, pieces, findings, passages, job.label, originals)
        title = f"{markup.plain(game.title)} ({game.store.say('Proof')})"
        files = [("proof.pdf", to_pdf(pages, title, language.tag))]
        [path] = write_folder(destination(game, output, partial=False), files, index=None)
    except Fault as fault:
        raise GameError(Report([*findings, fault.finding()])) from None
    return path, findings
