"""An HTTP server that answers only this machine, and only on the routes that it is given."""

import socket
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import werkzeug
from werkzeug.exceptions import ClientDisconnected
from werkzeug.serving import WSGIRequestHandler, make_server

from pnp.core import limits
from pnp.core.findings import GameError, Problem, UsageError
from pnp.web.messages import BadRequest, PageRequest, Parameters, Refusal, Reply, json_reply

_HOST = "127.0.0.1"
_USUAL_PORT = 8765
_ANY_FREE_PORT = 0
_SECONDS_TO_NOTICE_A_STOP = 0.05
_CHUNK_BYTES = 1 << 16
# The table and the code editor style themselves inline. Scripts come only from our own files.
_PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# For all that holds a designer's words or art, should it be opened as a page of its own.
_CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"

# A route returns a Reply, None for "not here", or anything else to be sent as JSON.
Route = Callable[[PageRequest], Any]
# Routes are listed by method and path. A path that ends in /* takes all below it.
Routes = Mapping[tuple[str, str], Route]
# A guard is given a request's method, its path and the secret that it brings. It may raise a Refusal.
Guard = Callable[[str, str, str], None]


class Server:
    """Holds its port from when it is made, and answers from `start` until `close`."""

    def __init__(self, port: int | None, routes: Routes, guard: Guard) -> None:
        self._routes = routes
        self._guard = guard
        application = werkzeug.Request.application(self._respond)
        # Werkzeug's own socket would let a second server share the port on Windows. It takes a copy of this one.
        with _listening_socket(port) as listener:
            self.server_address: tuple[str, int] = listener.getsockname()
            self.port: int = listener.getsockname()[1]
            self._server = make_server(
                _HOST, self.port, application, threaded=True, request_handler=_QuietHandler, fd=listener.fileno()
            )
        self._thread = threading.Thread(
            target=self._server.serve_forever, args=[_SECONDS_TO_NOTICE_A_STOP], daemon=True
        )

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._server.shutdown()
        self._thread.join()

    def _respond(self, request: werkzeug.Request) -> werkzeug.Response:
        try:
            self._check_sender(request)
            reply = self._routed(request)
        except Exception as error:
            reply = _error_reply(error)
        headers = {
            "Content-Security-Policy": _PAGE_POLICY if reply.is_own_page else _CONTENT_POLICY,
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-store",
            **reply.headers,
        }
        return werkzeug.Response(reply.body, reply.status, headers, content_type=reply.content_type)

    def _check_sender(self, request: werkzeug.Request) -> None:
        """Refuses a request that doesn't come from pnp's own page."""
        if request.method not in ("GET", "POST"):
            raise Refusal(HTTPStatus.NOT_IMPLEMENTED, "pnp answers only GET and POST.")
        # Another site could point its own name at this machine, and reach the game through the browser.
        host = request.headers.get("Host")
        if host not in (f"{_HOST}:{self.port}", f"localhost:{self.port}"):
            raise Refusal(HTTPStatus.FORBIDDEN, "Open the page at 127.0.0.1.")
        if request.headers.get("Origin") not in (None, f"http://{host}"):
            raise Refusal(HTTPStatus.FORBIDDEN, "Only pnp's own page may ask.")
        secret = request.headers.get("X-Pnp-Key", "")
        if not secret and request.method == "GET":
            # A picture or a link can't send a header.
            secret = request.args.get("key", "")
        self._guard(request.method, request.path, secret)

    def _routed(self, request: werkzeug.Request) -> Reply:
        """Returns the reply of the route that the request is for."""
        route, rest = self._route_for(request.method, request.path)
        query = Parameters({name: value for name, value in request.args.items() if value})
        result = route(PageRequest(rest, query, _body_of(request)))
        if result is None:
            raise Refusal(HTTPStatus.NOT_FOUND, "Not here.")
        return result if isinstance(result, Reply) else json_reply(result)

    def _route_for(self, method: str, path: str) -> tuple[Route, str]:
        """Returns the route, and the part of the path that its * stands for."""
        for (route_method, pattern), route in self._routes.items():
            prefix = pattern.removesuffix("*")
            is_match = path.startswith(prefix) if pattern.endswith("*") else path == pattern
            if route_method == method and is_match:
                return route, path.removeprefix(prefix)
        raise Refusal(HTTPStatus.NOT_FOUND, "Not here.")


class _QuietHandler(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log(self, type: str, message: str, *args: Any) -> None:
        """Logs no requests, since the terminal is the designer's."""


def _listening_socket(port: int | None) -> socket.socket:
    """Takes a port for this server alone. With none given, that is the usual one, or else any that is free."""
    candidates = [_USUAL_PORT, _ANY_FREE_PORT] if port is None else [port]
    for candidate in candidates:
        with suppress(OSError):
            return socket.create_server((_HOST, candidate))
    raise UsageError(f"Port {port} is taken. Choose another, or leave --port out.")


def _body_of(request: werkzeug.Request) -> bytes:
    if "Transfer-Encoding" in request.headers:
        raise Refusal(HTTPStatus.LENGTH_REQUIRED, "The request must state its length.")
    try:
        if (request.content_length or 0) <= limits.UPLOAD_BYTES:
            return request.get_data()
        # Closing on an unread body would reset the connection, and lose the answer.
        while request.stream.read(_CHUNK_BYTES):
            pass
    except ClientDisconnected as error:
        raise BadRequest("it was cut short") from error
    message = f"The file is over the limit of {limits.UPLOAD_BYTES // 10**6} MB. Make it smaller."
    raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)


def _error_reply(error: Exception) -> Reply:
    """Words an error for the page. One that is pnp's own fault also leaves its traceback in the terminal."""
    if isinstance(error, Refusal):
        return json_reply({"error": str(error), **error.details}, error.status)
    if isinstance(error, UsageError | GameError):
        return json_reply({"error": str(error)}, HTTPStatus.UNPROCESSABLE_ENTITY)
    if isinstance(error, Problem):
        sentence = error.message[:1].upper() + error.message[1:]
        return json_reply({"error": f"{sentence}. {error.hint}"}, HTTPStatus.UNPROCESSABLE_ENTITY)
    traceback.print_exception(error)
    return json_reply({"error": f"pnp failed: {error!r}. The terminal tells more."}, HTTPStatus.INTERNAL_SERVER_ERROR)
