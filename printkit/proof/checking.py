"""Runs a build together with the checks that only a proofreader needs."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit.documents.errata import errata_findings
from printkit.findings import Finding
from printkit.game.model import Edition
from printkit.pipeline.results import BuildResult, DrawnGame, Progress, no_progress
from printkit.pipeline.stages import run_stages
from printkit.print_spec import PrintSpec
from printkit.proof.spelling.check import check_spelling
from printkit.proof.spelling.texts import prose_of
from printkit.review.changes import review_findings
from printkit.rules.waivers import SPELLING
from printkit.wording.text import Text


class Checked(NamedTuple):
    build: BuildResult
    passages: Mapping[Finding, Text | None]  # Each finding about spelling has the text that it is about.


def check_closely(
    game: Edition,
    spec: PrintSpec,
    progress: Progress = no_progress,
    *,
    spelling: bool = False,
    errata: bool = False,
) -> Checked:
    passages: dict[Finding, Text | None] = {}

    def extra_checks(drawn: DrawnGame) -> Iterator[Finding]:
        yield from review_findings(game)
        if errata:
            yield from errata_findings(game, drawn.label)
        if spelling:
            passages.update(check_spelling(game, prose_of(drawn)))
            yield from passages

    skipped = () if spelling else SPELLING
    build = run_stages(game, spec, progress, extra_checks, skipped=skipped)
    return Checked(build, passages)
