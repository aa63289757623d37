"""One choice of game and options, kept up to date with its files.

A save first redraws the pieces that it touched. A whole build then follows in the background, for the sheets,
the files and the remaining findings.
"""

import threading
import time
import traceback
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from printkit.check.forecast import forecast
from printkit.draw.pieces import Drawer, Piece
from printkit.findings import Fault, Finding, GameError, Report, UsageError
from printkit.game.flat import Leaf, flatten
from printkit.game.load import load
from printkit.game.model import Edition
from printkit.game.plan import Order, orders, seat_party
from printkit.job import prepare
from printkit.outputs import files_of
from printkit.papers import WHITE
from printkit.settings import Settings
from printkit.studio.choice import Choice
from printkit.studio.gallery import Exhibit, Json, exhibits_of, finding_json
from printkit.studio.pictures import Pictures
from printkit.studio.staleness import Staleness
from printkit.studio.summary import Built, about, built_of
from printkit.watching import saves

# Seconds: between two reports of progress, and that the whole build waits for the pictures to be fetched.
_PULSE, _PAUSE = 0.25, 0.4
_UNWATCHED = 1.0
_MOST_FINDINGS = 500
# Two builds at once would each take twice as long.
_ONE_BUILD = threading.Lock()
_VERSIONS = count(time.time_ns() // 1000)


class _Outdated(Exception):
    """A later save has made this build pointless."""


class Workspace:
    def __init__(self, choice: Choice, settings: Settings, pictures: Pictures) -> None:
        self.choice, self.settings, self.pictures = choice, settings, pictures
        self.version = next(_VERSIONS)
        self.asked_at = time.monotonic()
        self.stop = threading.Event()
        self.exhibits: dict[str, Exhibit] = {}
        self.built: Built | None = None
        self.is_current = False  # whether `built` is of the files as they are
        self._about: Json = {}
        self._odds: Json | None = None
        self._findings: list[Finding] = []
        self._refusal: str | None = None
        self._busy: tuple[str, int, int] | None = ("Reading", 0, 1)
        self._last: tuple[Edition, dict[str, Leaf]] | None = None
        self._save = 0
        self._lock = threading.RLock()
        self.watcher = threading.Thread(target=self._watch, daemon=True)
        self.watcher.start()

    @property
    def is_busy(self) -> bool:
        return self._busy is not None

    def state(self) -> Json:
        with self._lock:
            return self._about | {
                "version": self.version,
                "command": self.choice.command(),
                "busy": self._busy,
                "refusal": self._refusal,
                "findings": [finding_json(each) for each in self._findings[:_MOST_FINDINGS]],
                "tally": {
                    kind: sum(each.severity == kind for each in self._findings)
                    for kind in ("error", "warning", "note")
                },
                "pieces": [each.shown for each in self.exhibits.values()],
                "odds": self._odds,
                "built": self.built and self.built.shown,
                "current": self.is_current,
            }

    def _watch(self) -> None:
        for files in saves(self.choice.game, self.choice.mods, self.stop):
            with self._lock:
                self._save += 1
                self.is_current, self._busy = False, ("Reading", 0, 1)
            if self._guarded(self._save, partial(self._redraw, files)):
                threading.Thread(
                    target=self._guarded, args=(self._save, partial(self._build, self._save)), daemon=True
                ).start()

    def _guarded(self, save: int, work: Callable[[], None]) -> bool:
        """Whatever goes wrong is shown, and the watch goes on."""
        findings, refusal = [], None
        try:
            work()
            return True
        except _Outdated:
            return False
        except (GameError, Fault) as error:
            findings = error.findings if isinstance(error, GameError) else [error.finding()]
        except UsageError as error:
            refusal = str(error)
        except Exception as error:
            traceback.print_exc()
            refusal = f"printkit failed unexpectedly ({error!r}); the terminal has the details"
        with self._lock:
            if save == self._save:
                errors = [each for each in findings if each.severity == "error"]
                self.exhibits = {key: each.kept_despite(errors) for key, each in self.exhibits.items()}
                self._findings, self._refusal = findings, refusal
                self._announce(None)
        return False

    def _announce(self, busy: tuple[str, int, int] | None) -> None:
        self._busy, self.version = busy, next(_VERSIONS)

    def _load(self) -> Edition:
        return load(self.choice.game, self.choice.lang, self.choice.mods)

    def _redraw(self, files: set[Path]) -> None:
        game, settings = self._load(), self.settings
        with self._lock:
            self._about = about(game, None)
        party = seat_party(game, settings.players, settings.papers, settings.options)
        with self._lock:
            self._about, self._refusal = about(game, party), None
            self._announce(("Drawing", 0, 1))
        if self._last is None:
            return
        report, is_stale = Report(game.findings), Staleness(*self._last, game, files)
        planned = {_key(each): each for each in orders(game, party, report) if each.copies}
        shown = {each.order[0] for each in self.exhibits.values()}
        stale = {each.order for each in self.exhibits.values() if is_stale(each) or each.shown.get("stale")}
        stale |= {key for key in planned if key[0] not in shown}
        wanted = [order for key, order in planned.items() if key in stale]
        drawer, pieces, since = (
            Drawer(game, party, report, in_ink=settings.stock == WHITE),
            list[Piece](),
            time.monotonic(),
        )
        for done, order in enumerate(wanted, 1):
            pieces.append(drawer.piece(order, optional_backs=settings.backs))
            if time.monotonic() - since > 2 * _PULSE or done == len(wanted):
                self._show(
                    exhibits_of(game, pieces, report, self.pictures), report, ("Drawing", done, len(wanted))
                )
                pieces, since = [], time.monotonic()
        self._last = game, is_stale.after
        gone = [each for each in self.exhibits.values() if each.order not in planned]
        errors = [each for each in report if each.severity == "error"]
        self._show([each.kept_despite(errors) for each in gone if errors], report, ("Checking", 0, 1))

    def _show(self, exhibits: Iterable[Exhibit], report: Report, busy: tuple[str, int, int] | None) -> None:
        with self._lock:
            self.exhibits = self.exhibits | {each.key: self._or_last_good(each) for each in exhibits}
            self._findings = list(report)
            self._announce(busy)

    def _or_last_good(self, exhibit: Exhibit) -> Exhibit:
        last = self.exhibits.get(exhibit.key)
        is_lost = exhibit.face.is_stand_in and last and not last.face.is_stand_in
        return (
            last.kept_despite([each.finding for each in exhibit.face.problems])
            if last and is_lost
            else exhibit
        )

    def _build(self, save: int) -> None:
        since = time.monotonic()

        def advance(step: str, done: int, total: int) -> None:
            nonlocal since
            if save != self._save or self.stop.is_set():
                raise _Outdated
            if time.monotonic() - since > _PULSE or not done:
                with self._lock:
                    self._announce((step, done, total))
                since = time.monotonic()

        time.sleep(_PAUSE if self._last else 0)
        # A choice that no page shows waits until one does.
        while time.monotonic() - self.asked_at > _UNWATCHED:
            advance("Waiting", 1, 1)
            time.sleep(_PULSE)
        with _ONE_BUILD:
            advance("Checking", 0, 1)
            game = self._load()
            job = prepare(game, self.settings, advance, thorough=True)
            exhibits = exhibits_of(game, job.pieces, job.report, self.pictures)
            odds, leaves = forecast(game, Report()).to_json(), flatten(game)
            with self._lock:
                advance("Writing", 0, 1)
                errors = [each for each in job.report if each.severity == "error"]
                self._replace(exhibits, errors)
                self._findings, self._last, self._odds = list(job.report), (game, leaves), odds
            built = None if errors else built_of(job, dict(files_of(job, advance)), self.pictures)
            with self._lock:
                advance("Writing", 1, 1)
                self.built, self.is_current = built or self.built, built is not None
                self._announce(None)

    def _replace(self, exhibits: Sequence[Exhibit], errors: Sequence[Finding]) -> None:
        """What an error has made vanish stays where it was."""
        new = {each.key: self._or_last_good(each) for each in exhibits}
        kept = (
            {key: new.get(key) or each.kept_despite(errors) for key, each in self.exhibits.items()}
            if errors
            else {}
        )
        self.exhibits = kept | new


def _key(order: Order) -> tuple[str, str]:
    return order.label, order.seat.id if order.seat else ""
