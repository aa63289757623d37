"""Keeps one choice of game and options up to date with its files.

A save first redraws the piece that is open, and then the others. A whole build follows in a thread of its
own, for the sheets, the files and the remaining findings. Work that a later save has overtaken is dropped.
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
from typing import Any, TypeVar

from printkit.findings import Fault, Finding, GameError, Report, UsageError
from printkit.game.load import load
from printkit.game.model import Edition
from printkit.game.plan import Seating, seat_players
from printkit.game.translation_mods import language_of_mods
from printkit.papers import WHITE
from printkit.pieces.drawer import Drawer
from printkit.pieces.model import Piece
from printkit.pipeline.files import files_of
from printkit.pipeline.planning import with_preset
from printkit.print_spec import PrintSpec
from printkit.proof.checking import check_closely
from printkit.rules.forecast import forecast
from printkit.rules.run import check_data
from printkit.rules.waivers import Waivers
from printkit.settings import parse_settings
from printkit.shell.watch import require_current_folder, watch_saves
from printkit.studio.choice import Choice
from printkit.studio.gallery import (
    Exhibit,
    Json,
    Key,
    Quoted,
    errors_among,
    exhibits_of,
    keep_last_good,
    key_of,
    quote_findings,
    redrawn,
)
from printkit.studio.pictures import Pictures
from printkit.studio.redrawing import Redrawing
from printkit.studio.summary import Built, built_of, describe_game
from printkit.wording.language_codes import base_language

# Progress is reported every _PULSE seconds. A build waits _PAUSE seconds for the pictures to be fetched. A
# choice counts as left when no page has asked for it for _LEFT seconds.
_PULSE, _PAUSE, _LEFT = 0.4, 0.6, 2.0
_MOST_FINDINGS = 500
new_version = count(time.time_ns() // 1000).__next__
# Two builds at once would each take twice as long.
_ONE_BUILD = threading.Lock()


T = TypeVar("T")


class _Outdated(Exception):
    """A later save has made this work pointless."""


class _Abandoned(Exception):
    """The page has moved on to another choice."""


class Workspace:
    def __init__(self, choice: Choice, pictures: Pictures) -> None:
        self.choice, self.spec, self.pictures = choice, parse_settings(choice.settings()), pictures
        self.version = new_version()
        self.asked_at = time.monotonic()
        self.shows_gallery = False
        self.selected = ""  # The exhibit that is open is redrawn first.
        self.stop = threading.Event()
        self.exhibits: dict[str, Exhibit] = {}
        self.built: Built | None = None
        self.is_current = False  # This says whether `built` matches the files as they are.
        self.busy: tuple[str, int, int] | None = ("Reading", 0, 1)
        self._about: Json = {}
        self._odds: Json | None = None
        self._findings: Quoted = {}
        self._refusal: str | None = None
        self._is_halted = False  # When nothing can be drawn, every picture is the last good one.
        self._pieces: dict[Key, Piece] = {}
        self.saves = 0
        self.stamp = 0  # This is the version at which the game on show began to be read.
        self._game: Edition | None = None
        self._kept: dict[str, tuple[Any, Callable[[Path], bool]]] = {}
        self._working_out = threading.RLock()
        self._lock = threading.RLock()
        self.watcher = threading.Thread(target=self._watch, daemon=True)

    @property
    def is_left(self) -> bool:
        return time.monotonic() - self.asked_at > _LEFT

    def leave(self) -> None:
        """Note that a page has hung up. The page has a moment to ask again, as it does on a reload."""
        self.asked_at -= _LEFT - _PAUSE

    @property
    def game(self) -> Edition:
        """Return the game as it was last read. Other threads draw it, so only its sources may be used."""
        return self._game or self.load()

    def kept(
        self, name: str, work_out: Callable[[], T], despite: Callable[[Path], bool] = lambda _: False
    ) -> T:
        """Work something out once, and again after a save. `despite` tells the files that do not matter."""
        with self._working_out:
            if (known := self._kept.get(name)) is None:
                saves, known = self.saves, (work_out(), despite)
                with self._lock:
                    self._kept |= {name: known} if saves == self.saves else {}
            value: T = known[0]
            return value

    def drawer(self) -> Drawer:
        """Return a drawer with a game of its own, for use in another thread."""
        game = self.load()
        return Drawer(game, _seating(game, with_preset(game, self.spec)))

    def state(self) -> Json:
        with self._lock:
            errors, findings = errors_among(self._findings), list(self._findings.values())
            exhibits = (
                exhibit.as_stale(errors) if self._is_halted else exhibit for exhibit in self.exhibits.values()
            )
            kinds = "error", "warning", "note"
            return self._about | {
                "version": self.version,
                "stamp": self.stamp,
                "command": self.choice.command(),
                "busy": self.busy,
                "refusal": self._refusal,
                "halted": self._is_halted,
                "findings": sorted(findings, key=lambda found: kinds.index(found["severity"]))[
                    :_MOST_FINDINGS
                ],
                "tally": {kind: sum(found["severity"] == kind for found in findings) for kind in kinds},
                "pieces": [exhibit.shown for exhibit in exhibits],
                "odds": self._odds,
                "built": self.built and self.built.shown,
                "current": self.is_current,
            }

    @contextmanager
    def _publishing(self, save: int, busy: tuple[str, int, int] | None) -> Iterator[None]:
        """Hold the lock while the caller changes the state, then give the state a new version."""
        with self._lock:
            self._raise_if_outdated(save)
            yield
            self.busy, self.version = busy, new_version()

    def _raise_if_outdated(self, save: int) -> None:
        if save != self.saves or self.stop.is_set():
            raise _Outdated

    def _watch(self) -> None:
        for saved in watch_saves([self.choice.game], self.choice.mods, self.stop):
            if saved and all(map(self._is_in_another_language, saved)):
                continue
            with self._lock:
                self._kept = {name: kept for name, kept in self._kept.items() if all(map(kept[1], saved))}
                self.saves += 1
                self.is_current, self.busy = False, ("Reading", 0, 1)
            while self.is_left and not self.stop.wait(0.05):
                pass
            self._guarded(self.saves, partial(self._redraw, self.saves))

    def _is_in_another_language(self, file: Path) -> bool:
        """A translator's page shows the source beside the translation, and only one need be drawn again."""
        code, about = file.stem, self._about
        is_known = file.suffix == ".po" and code in about.get("languages", ()) and file.exists()
        return is_known and base_language(code) != base_language(about["lang"]) and not self._is_halted

    def _guarded(self, save: int, work: Callable[[], None]) -> None:
        """Run `work`, and show any failure on the page, so that the watch goes on."""
        findings, refusal = [], None
        try:
            self._raise_if_outdated(save)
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
            if save == self.saves:
                self._findings, self._refusal, self._is_halted = quote_findings(findings), refusal, True
                self.busy, self.version = None, new_version()

    def load(self) -> Edition:
        game, mods = self.choice.game, self.choice.mods
        return load(game, self.choice.lang or language_of_mods(game, mods), mods)

    def _redraw(self, save: int) -> None:
        stamp, game = new_version(), self.load()
        self._game, self.stamp = game, stamp
        # The form needs the game's choices in order to mend a choice that is refused.
        self._about = self._about or describe_game(game, None)
        spec = with_preset(game, self.spec)
        seating = _seating(game, spec)
        work = Redrawing(self._pieces, game, seating, spec)
        self._show_selected(save, work)
        self._about = describe_game(game, seating)
        # Only the build finds most warnings again, so those whose line reads the same stay meanwhile.
        mild = quote_findings(found for found in self._findings if found.severity != "error")
        kept = [found for found, quote in mild.items() if quote == self._findings[found]]
        since = time.monotonic()
        for done, key in enumerate(work.planned):
            self._raise_if_outdated(save)
            if self.shows_gallery and time.monotonic() - since > _PULSE:
                busy = "Drawing", done, len(work.planned)
                self._show(save, game, work.pieces, [*work.findings, *kept], busy)
                since = time.monotonic()
            work.draw(key)
        self._show(save, game, work.pieces, [*work.findings, *kept], ("Checking", 0, 1))
        work.drawer.memory.keep_faces()
        build = partial(self._build_in_turn, save, game, _PAUSE if self.shows_gallery else 0)
        threading.Thread(target=self._guarded, args=(save, build), daemon=True).start()

    def _show_selected(self, save: int, work: Redrawing) -> None:
        """Show the open piece anew if its picture has changed, and let the page fetch that picture."""
        old = self.exhibits.get(self.selected)
        if old is None or Report(work.game.findings).failed or (key := old.faces[0][0]) not in work.planned:
            return
        new = redrawn(old, work.game, work.draw(key), self.pictures, on_white=self.spec.stock == WHITE)
        if new and new.shown["picture"] != old.shown["picture"] and not self._is_halted:
            with self._publishing(save, ("Drawing", 0, len(work.planned))):
                self.exhibits = self.exhibits | {old.key: new}
            # Python runs one thread at a time, so more drawing would only hold the picture up.
            self.pictures.wait_until_served(new.shown["picture"], _PULSE)

    def _show(
        self,
        save: int,
        game: Edition,
        pieces: dict[Key, Piece],
        found: Iterable[Finding],
        busy: tuple[str, int, int],
    ) -> None:
        findings, on_white = quote_findings(found), self.spec.stock == WHITE
        exhibits = exhibits_of(game, pieces.values(), findings, self.pictures, on_white=on_white)
        with self._publishing(save, busy):
            is_whole = busy[0] != "Drawing"
            self.exhibits = keep_last_good(
                exhibits, self.exhibits, findings, game.findings, is_whole=is_whole
            )
            self._pieces, self._findings, self._refusal, self._is_halted = pieces, findings, None, False

    def _build_in_turn(self, save: int, game: Edition, pause: float) -> None:
        self.stop.wait(pause)
        while pause and not self.pictures.is_quiet and not self.stop.wait(0.05):
            self._raise_if_outdated(save)
        self._raise_if_outdated(save)
        self._check_rules(save, game)
        while True:
            while self.is_left or not _ONE_BUILD.acquire(timeout=0.05):
                self._raise_if_outdated(save)
                self.stop.wait(0.05)
            try:
                return self._build(save)
            except _Abandoned:
                continue
            finally:
                _ONE_BUILD.release()

    def _check_rules(self, save: int, game: Edition) -> None:
        """Report the odds and the rules' findings, which are quick, without waiting for the build."""
        report = Waivers(game).unwaived(check_data(game))
        odds = forecast(game, Report()).to_json()
        with self._publishing(save, ("Checking", 0, 1)):
            self._findings, self._odds = {**self._findings, **quote_findings(report)}, odds

    def _build(self, save: int) -> None:
        since = 0.0

        def advance(step: str, done: int, total: int) -> None:
            nonlocal since
            self._raise_if_outdated(save)
            if self.is_left:
                raise _Abandoned
            if time.monotonic() - since > _PULSE or not done:
                with self._publishing(save, (step, done, total)):
                    since = time.monotonic()

        self._raise_if_outdated(save)
        build = check_closely(self.load(), self.spec, advance).build
        self._raise_if_outdated(save)
        self._show(
            save,
            build.game,
            {key_of(piece.planned): piece for piece in build.pieces},
            build.findings,
            ("Writing", 0, 1),
        )
        built = None if build.failed else built_of(build, dict(files_of(build, advance)), self.pictures)
        # An old game is freed only by a collection, which must not fall between a save and its picture.
        del build
        gc.collect()
        with self._publishing(save, None):
            self.built, self.is_current = built or self.built, built is not None


def _seating(game: Edition, spec: PrintSpec) -> Seating:
    """On the command line, fewer seats than players make a reprint. On the page they are a slip."""
    seating = seat_players(game, spec.players, spec.papers, spec.options)
    if len(seating.seats) < seating.players:
        cause = f"{seating.players} players need {seating.players} seats, not {len(seating.seats)}"
        raise UsageError(cause, "give more of them a paper, or choose fewer players")
    return seating
