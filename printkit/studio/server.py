"""Defines the studio's routes, which only read, and serve nothing but the page and what was built."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote, urlencode

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from printkit.findings import UsageError
from printkit.studio.choice import Choice, Shelf
from printkit.studio.pictures import Pictures
from printkit.studio.workspace import Workspace
from printkit.text.fonts import INSTALLED

VIEWS = ("print", "pieces", "odds", "findings")
_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
}
_NO_STORE = {"Cache-Control": "no-store"}
_FONTS = {"text": ("Fira Sans", 400), "text-bold": ("Fira Sans", 600), "display": ("Play", 700)}
_KEPT_WORKSPACES = 2
# A request waits only briefly for news, because a browser's tabs share six connections.
_WAIT_SECONDS, _POLL_SECONDS = 2, 0.005
_MOST_PIXELS = 4096


class _OwnPageOnly:
    """This middleware refuses requests from other sites.

    Another site could otherwise reach the studio through the browser, even under a host name of its own.
    """

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.hosts = {f"{host}:{port}".removesuffix(":80") for host in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "lifespan" or self._is_ours(Headers(scope=scope), scope["path"]):
            await self.app(scope, receive, with_headers)
        else:
            refusal = PlainTextResponse("The studio answers only its own page.", 403)
            await refusal(scope, receive, with_headers)

    def _is_ours(self, headers: Headers, path: str) -> bool:
        host = headers.get("host", "").lower()
        is_page = path.strip("/") in ("", *VIEWS)
        from_elsewhere = headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not is_page
        return (
            host in self.hosts
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and not from_elsewhere
        )


class Studio:
    def __init__(self, shelf: Shelf, opening: Sequence[tuple[str, str]]) -> None:
        self.shelf, self.opening, self.pictures = shelf, opening, Pictures()
        self.workspaces: dict[Choice, Workspace] = {}
        self.is_closing = False

    def app(self, port: int) -> Starlette:
        routes = [
            Route("/", self.start),
            *(Route(f"/{view}", self.static) for view in VIEWS),
            Route("/static/{name}", self.static),
            Route("/fonts/{name}.ttf", self.font),
            Route("/api/games", self.games),
            Route("/api/state", self.state),
            Route("/api/values", self.values),
            Route("/pictures/{name}/{page:int}/{pixels:int}.png", self.picture),
            Route("/files/{name}", self.file),
        ]
        middleware, handlers = [Middleware(_OwnPageOnly, port)], {UsageError: _refused}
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

    async def start(self, _request: Request) -> Response:
        return RedirectResponse(f"/print?{urlencode(self.opening)}")

    async def static(self, request: Request) -> Response:
        files = {file.name: file for file in _STATIC.iterdir() if file.suffix in _MEDIA_TYPES}
        if (path := files.get(request.path_params.get("name", "index.html"))) is None:
            raise HTTPException(404)
        return Response(
            path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix], headers={"Cache-Control": "no-cache"}
        )

    async def games(self, _request: Request) -> Response:
        return JSONResponse({"offers": self.shelf.to_json(), "opening": urlencode(self.opening)})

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
            name, kind, data = f"{built.name}.zip", "application/zip", built.zipped()
        elif name in built.files and name.endswith(".pdf"):
            kind, data = "application/pdf", built.files[name]
        else:
            raise HTTPException(404)
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}", **_NO_STORE}
        return Response(data, media_type=kind, headers=headers)


async def _refused(_request: Request, error: Exception) -> Response:
    return JSONResponse({"refusal": str(error)}, 400)
