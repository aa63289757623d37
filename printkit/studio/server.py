"""Defines the studio's routes. They serve only the page and what was built, and write only for that page."""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from printkit import limits
from printkit.findings import Fault, GameError, UsageError
from printkit.studio.actions import ACTIONS, UPLOADS
from printkit.studio.asking import Asking, Download
from printkit.studio.choice import Choice, Shelf
from printkit.studio.desk import Desk
from printkit.studio.downloads import pages_from, zipped
from printkit.studio.gallery import quote_findings
from printkit.studio.guard import REFUSAL, OwnPageOnly
from printkit.studio.pictures import Pictures
from printkit.studio.questions import QUESTIONS
from printkit.studio.workspace import Workspace, new_version
from printkit.text.fonts import INSTALLED

VIEWS = ("print", "pieces", "tables", "changes", "translate", "proofread", "share", "odds", "findings")
_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".zip": "application/zip",
    ".png": "image/png",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_NO_STORE = {"Cache-Control": "no-store"}
_FONTS = {"text": ("Fira Sans", 400), "text-bold": ("Fira Sans", 600), "display": ("Play", 700)}
_KEPT_WORKSPACES = 2
# A request waits only briefly for news, because a browser's tabs share six connections.
_WAIT_SECONDS, _POLL_SECONDS = 2, 0.005
_MOST_PIXELS = 4096
# A write waits this long for the watcher, so that no download can hold what the files no longer say.
_NOTICE_SECONDS = 0.3


class Studio:
    def __init__(self, shelf: Shelf, opening: Sequence[tuple[str, str]]) -> None:
        self.shelf, self.opening, self.pictures = shelf, opening, Pictures()
        self.workspaces: dict[Choice, Workspace] = {}
        self.is_closing = False
        self.desk, self.token = Desk(shelf.named), secrets.token_urlsafe()

    def app(self, port: int) -> Starlette:
        routes = [
            Route("/", self.start),
            *(Route(f"/{view}", self.static) for view in VIEWS),
            Route("/static/{name}", self.static),
            Route("/fonts/{name}.ttf", self.font),
            Route("/api/games", self.games),
            Route("/api/state", self.state),
            Route("/api/values", self.values),
            Route("/api/ask/{name}", self.ask),
            Route("/api/do/{name}", self.do, methods=["POST"]),
            Route("/pictures/{name}/{page:int}/{pixels:int}.png", self.picture),
            Route("/files/{name}", self.file),
        ]
        middleware = [Middleware(OwnPageOnly, port, VIEWS)]
        handlers = dict.fromkeys((UsageError, Fault, GameError), _refused)
        return Starlette(
            routes=routes, middleware=middleware, exception_handlers=handlers, lifespan=self._lifespan
        )

    @asynccontextmanager
    async def _lifespan(self, _app: Starlette) -> AsyncIterator[None]:
        yield
        for workspace in self.workspaces.values():
            workspace.stop.set()
        for workspace in self.workspaces.values():
            workspace.watcher.join(2)

    def workspace(self, request: Request) -> Workspace:
        self.shelf = self.shelf.refreshed()
        choice = Choice.of(request.query_params.multi_items(), self.shelf)
        if choice not in self.workspaces:
            self.workspaces[choice] = Workspace(choice, self.pictures)
            self.workspaces[choice].watcher.start()
        workspace = self.workspaces[choice]
        workspace.asked_at = time.monotonic()
        # A few abandoned workspaces are kept for the back button. A workspace on show is never dropped.
        left = sorted(
            (other for other in self.workspaces.values() if other.is_left), key=lambda other: other.asked_at
        )
        for other in left[:-_KEPT_WORKSPACES]:
            self.workspaces.pop(other.choice).stop.set()
        return workspace

    async def _wait(self, request: Request, workspace: Workspace, is_over: Callable[[], bool]) -> None:
        while not (is_over() or self.is_closing or workspace.stop.is_set()):
            workspace.asked_at = time.monotonic()
            if await request.is_disconnected():
                return workspace.leave()
            await asyncio.sleep(_POLL_SECONDS)

    async def font(self, request: Request) -> Response:
        if (face := _FONTS.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        return FileResponse(INSTALLED.face(*face, False).path, media_type="font/ttf")

    async def start(self, request: Request) -> Response:
        return RedirectResponse(f"/print?{request.url.query or urlencode(self.opening)}")

    async def static(self, request: Request) -> Response:
        files = {file.name: file for file in _STATIC.iterdir() if file.suffix in _MEDIA_TYPES}
        if (path := files.get(request.path_params.get("name", "index.html"))) is None:
            raise HTTPException(404)
        return Response(
            path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix], headers={"Cache-Control": "no-cache"}
        )

    async def games(self, _request: Request) -> Response:
        self.shelf = self.shelf.refreshed()
        offers = [offer | {"isOwn": self.desk.may_change(offer["name"])} for offer in self.shelf.to_json()]
        about = {"offers": offers, "opening": urlencode(self.opening), "folder": str(self.desk.folder)}
        steps = {"undo": self.desk.done[-1:], "redo": self.desk.undone[-1:]}
        subjects = {name: last[0].subject if last else None for name, last in steps.items()}
        return JSONResponse(
            about | subjects | {"token": self.token, "mostBytes": limits.FILE_BYTES}, headers=_NO_STORE
        )

    async def state(self, request: Request) -> Response:
        """Send the workspace's state once its version differs from `after`, or 204 after a short wait."""
        workspace, deadline = self.workspace(request), time.monotonic() + _WAIT_SECONDS
        workspace.shows_gallery = "gallery" in request.query_params

        def has_news() -> bool:
            return str(workspace.version) != request.query_params.get("after")

        await self._wait(request, workspace, lambda: has_news() or time.monotonic() > deadline)
        return (
            JSONResponse(workspace.state(), headers=_NO_STORE)
            if has_news()
            else Response(None, 204, _NO_STORE)
        )

    async def values(self, request: Request) -> Response:
        workspace = self.workspace(request)
        workspace.selected = request.query_params.get("piece", "")
        exhibit = workspace.exhibits.get(workspace.selected)
        return JSONResponse(exhibit.values if exhibit else [], headers=_NO_STORE)

    async def picture(self, request: Request) -> Response:
        name, page, pixels = (request.path_params[key] for key in ("name", "page", "pixels"))
        data = await run_in_threadpool(self.pictures.png, name, page, min(max(pixels, 16), _MOST_PIXELS))
        if data is None:
            raise HTTPException(404)
        return Response(data, media_type="image/png", headers={"Cache-Control": "max-age=86400, immutable"})

    async def file(self, request: Request) -> Response:
        workspace, name = self.workspace(request), request.path_params["name"]
        await self._wait(request, workspace, lambda: not workspace.busy)
        if not (built := workspace.built) or not workspace.is_current:
            raise HTTPException(409, "This game has errors, so there is nothing to download yet.")
        if name == "all.zip":
            return _answer(Download(f"{built.name}.zip", zipped(built.name, built.files.items())))
        if name in built.files and name.endswith(".pdf") and "sheet" not in request.query_params:
            return _answer(Download(name, built.files[name]))
        if not (parts := built.parts(name, request.query_params.get("sheet"))):
            raise HTTPException(404)

        def joined() -> bytes:
            with self.pictures.pdfium:
                return pages_from(parts)

        words = [Path(name).stem, *filter(None, map(request.query_params.get, ("only", "sheet")))]
        return _answer(
            Download("-".join(words).replace("/", "-")[:100] + ".pdf", await run_in_threadpool(joined))
        )

    async def ask(self, request: Request) -> Response:
        if (question := QUESTIONS.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        workspace = self.workspace(request)
        await self._wait(request, workspace, lambda: workspace.stamp > 0 or not workspace.busy)
        stamp, asking = workspace.stamp, Asking(self.desk, workspace, request.query_params)
        answer = await run_in_threadpool(question, asking)
        return _answer(answer if isinstance(answer, Download) else answer | {"read": stamp})

    async def do(self, request: Request) -> Response:
        if not secrets.compare_digest(
            request.headers.get("x-printkit-token", "").encode(), self.token.encode()
        ):
            raise HTTPException(403, REFUSAL)
        if (action := ACTIONS.get(name := request.path_params["name"])) is None:
            raise HTTPException(404)
        body = await _body_of(request, limits.FILE_BYTES if name in UPLOADS else limits.TYPED_BYTES)
        workspace = self.workspace(request)
        await self._wait(request, workspace, lambda: workspace.stamp > 0 or not workspace.busy)
        given = request.query_params if name in UPLOADS else _json_of(body)
        saves, last = workspace.saves, self.desk.done[-1:]

        def act() -> Mapping[str, object] | Download | None:
            with self.desk.lock:
                return action(Asking(self.desk, workspace, given, body))

        answer = await run_in_threadpool(act)
        stamp, deadline = new_version(), time.monotonic() + _NOTICE_SECONDS
        has_written = last != self.desk.done[-1:]
        await self._wait(
            request,
            workspace,
            lambda: not has_written or workspace.saves != saves or time.monotonic() > deadline,
        )
        return _answer(
            answer if isinstance(answer, Download) else {**(answer or {}), "written": stamp * has_written}
        )


async def _body_of(request: Request, most: int) -> bytes:
    body, stated = bytearray(), request.headers.get("content-length", "")
    refusal = HTTPException(413, f"The studio takes at most {most:,} bytes at a time.")
    if stated.isdecimal() and int(stated) > most:
        raise refusal
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise refusal
    return bytes(body)


def _json_of(body: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(given := json.loads(body), dict):
            return given
    raise UsageError("the request cannot be read")


def _answer(answer: Mapping[str, object] | Download) -> Response:
    if not isinstance(answer, Download):
        return JSONResponse(answer, headers=_NO_STORE)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(answer.name)}", **_NO_STORE}
    return Response(answer.data, media_type=_MEDIA_TYPES[Path(answer.name).suffix], headers=headers)


async def _refused(_request: Request, error: Exception) -> Response:
    if isinstance(error, UsageError):
        return JSONResponse({"refusal": str(error)}, 400)
    findings = [error.finding()] if isinstance(error, Fault) else getattr(error, "findings", [])
    errors = quote_findings(found for found in findings if found.severity == "error")
    return JSONResponse({"refusal": str(error), "findings": list(errors.values())[:10]}, 409)
