"""Defines the `studio` command."""

import errno
import socket
import sys
import threading
import webbrowser
from types import FrameType
from typing import Annotated

import typer
from typer import Option

from printkit.cli import options as shared
from printkit.codes import Code
from printkit.findings import Fault

_HOST = "127.0.0.1"
_USUAL_PORTS = range(8450, 8470)


def studio(
    game: shared.GameName = None,
    port: Annotated[
        int | None, Option(metavar="N", min=0, max=65535, help="Default: 8450, or the next that is free.")
    ] = None,
    browser: Annotated[bool, Option("--browser/--no-browser", help="Whether to open the page.")] = True,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
    _no_cache: shared.NoCache = False,
) -> None:
    """Print, change, translate and proofread a game in your browser.

    Example: printkit studio spacepaper-2.5x --lang fr
    """
    import uvicorn

    from printkit.game.locate import locate
    from printkit.studio.choice import Shelf
    from printkit.studio.server import Studio

    with shared.exit_on_error():
        names = [shared.games(game, mods)[0], *(mods or ())]
        folders = [locate(name, mod=bool(index)) for index, name in enumerate(names)]
        listener = _listen(port)
    shelf = Shelf(names)
    first, *others = map(shelf.name_of, folders)
    opening = [("game", first), *(("mod", mod) for mod in others)]
    if lang:
        opening.append(("lang", lang))
    site = Studio(shelf, opening)
    port = listener.getsockname()[1]

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            # An open page always has a request waiting, which would hold the exit up.
            site.is_closing = self.should_exit = True

    # A redraw reads many files, and after each would wait 5 ms for a build that has not yet stopped.
    sys.setswitchinterval(0.0005)
    url = f"http://{_HOST}:{port}/"
    typer.echo(f"The studio is at {url} (Ctrl+C stops it).")
    sys.stdout.flush()
    if browser:
        threading.Thread(target=_open_browser, args=(url,), daemon=True).start()
    config = uvicorn.Config(site.app(port), log_level="warning", ws="none", timeout_graceful_shutdown=3)
    Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    for candidate in (*_USUAL_PORTS, 0) if port is None else (port,):
        try:
            return socket.create_server((_HOST, candidate))
        except OSError as error:
            cause = (
                "is in use by another program"
                if error.errno == errno.EADDRINUSE
                else f"cannot be used: {error.strerror}"
            )
    raise Fault(
        Code.PORT, f"port {candidate} {cause}", "give another --port, or leave it out to take a free one"
    )


def _open_browser(url: str) -> None:
    try:
        is_open = webbrowser.open(url)
    except (webbrowser.Error, OSError):
        is_open = False
    if not is_open:
        typer.echo(f"note: no browser could be started; open {url} in yours.", err=True)
