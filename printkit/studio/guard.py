"""Lets only the studio's own page reach it."""

from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

REFUSAL = "The studio answers only its own page."
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


class OwnPageOnly:
    """This middleware refuses requests from other sites.

    Another site could otherwise reach the studio through the browser, even under a host name of its own.
    """

    def __init__(self, app: ASGIApp, port: int, views: Collection[str]) -> None:
        self.app, self.views = app, views
        self.hosts = {f"{host}:{port}".removesuffix(":80") for host in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "lifespan" or self._is_ours(Headers(scope=scope), scope["path"]):
            await self.app(scope, receive, with_headers)
        else:
            await PlainTextResponse(REFUSAL, 403)(scope, receive, with_headers)

    def _is_ours(self, headers: Headers, path: str) -> bool:
        host = headers.get("host", "").lower()
        is_page = path.strip("/") in ("", *self.views)
        from_elsewhere = headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not is_page
        return (
            host in self.hosts
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and not from_elsewhere
        )
