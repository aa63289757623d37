"""Keeps the outcome of the checks on a game's data, for as long as none of the game's files changes."""

from printkit import cache
from printkit.codes import Code
from printkit.dependencies import LOOKED_UP_LATER, Kept, tracing
from printkit.findings import Finding
from printkit.game.answers import Answers
from printkit.game.model import Edition
from printkit.rules.run import check_data
from printkit.rules.waivers import Waivers


def check_data_once(game: Edition, waivers: Waivers) -> list[Finding]:
    if not game.fingerprint:  # The game was changed after it was loaded.
        return check_data(game, waivers)
    key = "rules", game.fingerprint
    kept: Kept[tuple[list[Finding], set[str]]] | None = cache.fetch(key)
    if kept is None or not Answers(game).hold(kept):
        with tracing() as trace:
            findings = check_data(game, waivers)
        # The fingerprint stands for every question about the data, which leaves those about the disk.
        answers = {asked: answer for asked, answer in trace.answers.items() if answer is not LOOKED_UP_LATER}
        kept = Kept((findings, set(waivers.used)), answers, ())
        if all(found.code != Code.LIMIT.value for found in findings):
            cache.keep(key, kept)
    findings, used = kept.value
    waivers.used |= used
    return findings
