"""One choice of game and options, kept up to date with its files.

A save first redraws the pieces that it touched. A whole build then follows in a thread of its own, for the
sheets, the files and the remaining findings. Work that a later save has overtaken changes nothing.
"""

import gc
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from printkit.findings import Fault, Finding, GameError, Report, UsageError
from printkit.game.load import load
from printkit.game.model import Edition
from printkit.game.plan import seat_players
from printkit.papers import WHITE
from printkit.pipeline.files import files_of
from printkit.pipeline.stages import run_stages
from printkit.rules.forecast import forecast
from printkit.rules.run import check_data
from printkit.rules.waivers import Waivers
from printkit.settings import parse_settings
from printkit.shell.watch import require_current_folder, saves
from printkit.studio.choice import Choice
from printkit.studio.gallery import Exhibit, Json, Quoted, errors_among, exhibits_of, or_last_good, quoted
from printkit.studio.pictures import Pictures
from printkit.studio.redrawing import Redrawing, ShownPieces
from printkit.studio.summary import Built, about, built_of

# Seconds: between two reports of progress, that a build waits for the pictures to be fetched, and after
# which a choice that no page has asked for counts as left.
_PULSE, _PAUSE, _LEFT = 0.4, 0.6, 2.0
_MOST_FINDINGS = 500
_FEW = 5  # pieces, which are drawn sooner than the page could be told twice
_VERSIONS = count(time.time_ns() // 1000)
# Two builds at once would each take twice as long.
_ONE_BUILD = threading.Lock()


class _Outdated(Exception):
    """A later save has made this work pointless."""


class _GivesWay(Exception):
    """The page has moved on to another choice."""


class Workspace:
    def __init__(self, choice: Choice, pictures: Pictures) -> None:
        self.choice, self.spec, self.pictures = choice, parse_settings(choice.settings()), pictures
        self.version = next(_VERSIONS)
        self.asked_at = time.monotonic()
        self.shows_gallery = False
        self.selected = ""  # the exhibit that is open, and so is redrawn first
        self.stop = threading.Event()
        self.exhibits: dict[str, Exhibit] = {}
        self.built: Built | None = None
        self.is_current = False  # whether `built` is of the files as they are
        self.busy: tuple[str, int, int] | None = ("Reading", 0, 1)
        self._about: Json = {}
        self._odds: Json | None = None
        self._findings: Quoted = {}
        self._refusal: str | None = None
        self._is_halted = False  # nothing could be drawn, so every picture is the last good one
        self._drawn: ShownPieces | None = None
        self._save = 0
        self._lock = threading.RLock()
        self.watcher = threading.Thread(target=self._watch, daemon=True)

    @property
    def is_left(self) -> bool:
        return time.monotonic() - self.asked_at > _LEFT

    def leave(self) -> None:
        """A page has hung up. It has a moment to ask again, as it does when it is reloaded."""
        self.asked_at -= _LEFT - _PAUSE

    def state(self) -> Json:
        with self._lock:
            errors, findings = errors_among(self._findings), list(self._findings.values())
            exhibits = (
                each.kept_despite(errors) if self._is_halted else each for each in self.exhibits.values()
            )
            kinds = "error", "warning", "note"
            return self._about | {
                "version": self.version,
                "command": self.choice.command(),
                "busy": self.busy,
                "refusal": self._refusal,
                "halted": self._is_halted,
                "findings": sorted(findings, key=lambda each: kinds.index(each["severity"]))[:_MOST_FINDINGS],
                "tally": {kind: sum(each["severity"] == kind for each in findings) for kind in kinds},
                "pieces": [each.shown for each in exhibits],
                "odds": self._odds,
                "built": self.built and self.built.shown,
                "current": self.is_current,
            }

    @contextmanager
    def _news(self, save: int, busy: tuple[str, int, int] | None) -> Iterator[None]:
        with self._lock:
            self._check(save)
            yield
            self.busy, self.version = busy, next(_VERSIONS)

    def _check(self, save: int) -> None:
        if save != self._save or self.stop.is_set():
            raise _Outdated

    def _watch(self) -> None:
        undrawn: set[Path] = set()
        for files in saves([self.choice.game], self.choice.mods, self.stop):
            with self._lock:
                self._save += 1
                self.is_current, self.busy = False, ("Reading", 0, 1)
            undrawn |= files
            while self.is_left and not self.stop.wait(0.05):
                pass
            self._guarded(self._save, partial(self._redraw, self._save, undrawn))

    def _guarded(self, save: int, work: Callable[[], None]) -> None:
        """Whatever goes wrong is shown, and the watch goes on."""
        findings, refusal = [], None
        try:
            self._check(save)
            require_current_folder()
            return work()
        except _Outdated:
            return
        except (GameError, Fault) as error:
            findings = error.findings if isinstance(error, GameError) else [error.finding()]
        except UsageError as error:
            refusal = str(error)
        except Exception as error:
            traceback.print_exc()
            refusal = f"printkit failed unexpectedly ({error!r}); the terminal has the details"
        with self._lock:
            if save == self._save:
                self._findings, self._refusal, self._is_halted = quoted(findings), refusal, True
                self.busy, self.version = None, next(_VERSIONS)

    def _load(self) -> Edition:
        return load(self.choice.game, self.choice.lang, self.choice.mods)

    def _redraw(self, save: int, files: set[Path]) -> None:
        game, spec = self._load(), self.spec
        self._about = self._about or about(game, None)  # so that the form can mend a choice that is refused
        seating = seat_players(game, spec.players, spec.papers, spec.options)
        self._about = about(game, seating)
        work = Redrawing(self._drawn, game, seating, spec, files)
        # Only the build finds most warnings again, so those whose line reads the same stay meanwhile.
        mild = quoted(each for each in self._findings if each.severity != "error")
        kept = [each for each, quote in mild.items() if quote == self._findings[each]]
        selected, since = self.exhibits.get(self.selected), time.monotonic()
        label = selected.faces[0][0][0] if selected else None
        # The build draws everything again, so a first drawing is worth it only while a page shows it.
        is_first = self._drawn is None
        for done in work.steps(label):
            self._check(save)
            if is_first and not self.shows_gallery:
                break
            is_awaited = done == 1 and any(key[0] == label for key in work.wanted) and len(work.wanted) > _FEW
            if is_awaited or (time.monotonic() - since > _PULSE and done < len(work.wanted)):
                self._show(save, work.so_far(), [*work.findings, *kept], ("Drawing", done, len(work.wanted)))
                since = time.monotonic()
        self._show(save, work.so_far(), [*work.findings, *kept], ("Checking", 0, 1))
        files.clear()
        build = partial(self._build_in_turn, save, game, _PAUSE if self.shows_gallery else 0)
        threading.Thread(target=self._guarded, args=(save, build), daemon=True).start()

    def _show(
        self, save: int, drawn: ShownPieces, found: Iterable[Finding], busy: tuple[str, int, int]
    ) -> None:
        findings, pieces = quoted(found), (piece for piece, _ in drawn.pieces.values())
        on_white = self.spec.stock == WHITE
        exhibits = exhibits_of(drawn.game, pieces, findings, self.pictures, on_white=on_white)
        with self._news(save, busy):
            self.exhibits = or_last_good(exhibits, self.exhibits, findings)
            self._drawn, self._findings, self._refusal, self._is_halted = drawn, findings, None, False

    def _build_in_turn(self, save: int, game: Edition, pause: float) -> None:
        self.stop.wait(pause)
        while pause and not self.pictures.is_quiet and not self.stop.wait(0.05):
            self._check(save)
        self._check(save)
        self._check_rules(save, game)
        while True:
            while self.is_left or not _ONE_BUILD.acquire(timeout=0.05):
                self._check(save)
                self.stop.wait(0.05)
            try:
                return self._build(save)
            except _GivesWay:
                continue
            finally:
                _ONE_BUILD.release()

    def _check_rules(self, save: int, game: Edition) -> None:
        """These take a moment, and the build would tell of them only at its end."""
        report = Waivers(game).unwaived(check_data(game))
        odds = forecast(game, Report()).to_json()
        with self._news(save, ("Checking", 0, 1)):
            self._findings, self._odds = {**self._findings, **quoted(report)}, odds

    def _build(self, save: int) -> None:
        since = 0.0

        def advance(step: str, done: int, total: int) -> None:
            nonlocal since
            self._check(save)
            if self.is_left:
                raise _GivesWay
            if time.monotonic() - since > _PULSE or not done:
                with self._news(save, (step, done, total)):
                    since = time.monotonic()

        self._check(save)
        job = run_stages(self._load(), self.spec, advance, list_untranslated=True)
        self._check(save)
        self._show(save, ShownPieces.by(job), job.findings, ("Writing", 0, 1))
        built = None if job.failed else built_of(job, dict(files_of(job, advance)), self.pictures)
        # An old game is freed only by a collection, which must not fall between a save and its picture.
        del job
        gc.collect()
        with self._news(save, None):
            self.built, self.is_current = built or self.built, built is not None
