"""A small HTTP server that answers only this machine, and only on the routes that it is given."""

import json
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from pnp.core import limits
from pnp.core.findings import GameError, Problem, UsageError

_USUAL_PORT = 8765
_LINGER_SECONDS = 2
# The table and the code editor style themselves inline. Scripts come only from our own files.
_PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# For all that holds a designer's words or art, should it be opened as a page of its own.
_CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"


class Request(NamedTuple):
    method: str
    # What follows the route's own path.
    rest: str
    query: dict[str, str]
    body: bytes

    def json(self) -> Any:
        value = json.loads(self.body)
        if not isinstance(value, dict | None):
            raise TypeError("its body is not a JSON object")
        return value


class Reply(NamedTuple):
    body: bytes
    kind: str
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = {}
    is_own_page: bool = False


class Refusal(Exception):
    """`details` are sent to the page beside the message."""

    def __init__(self, status: HTTPStatus, message: str, details: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.details = details or {}


# Gives a Reply, None for "not here", or anything else to be sent as JSON.
Route = Callable[[Request], Any]
# By method and path. A path that ends in /* takes all below it.
Routes = Mapping[tuple[str, str], Route]
# Raises a Refusal if a request with that method, path, headers and query may not be made.
Guard = Callable[[str, str, Any, Mapping[str, str]], None]


def as_json(value: Any, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Reply(text.encode(errors="replace"), "application/json; charset=utf-8", status)


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    routes: Routes
    guard: Guard

    @property
    def hosts(self) -> list[str]:
        return [f"{name}:{self.server_port}" for name in ("127.0.0.1", "localhost")]


def listening(port: int | None, routes: Routes, guard: Guard) -> Server:
    for tried in (_USUAL_PORT, 0) if port is None else (port,):
        with suppress(OSError):
            server = Server(("127.0.0.1", tried), _Handler)
            server.routes = routes
            server.guard = guard
            return server
    raise UsageError(f"Port {port} is taken. Choose another, or leave --port out.")


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()
            self._linger()

    def _linger(self) -> None:
        """Closing on a refused request's unread body would reset the connection, and lose the answer."""
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_WR)
            self.connection.settimeout(_LINGER_SECONDS)
            while self.connection.recv(1 << 16):
                pass

    def do_GET(self) -> None:
        # A connection that is kept alive outlasts its server. Given no answer, a browser asks the next one.
        if self.server.fileno() < 0:
            self.close_connection = True
            return
        try:
            reply = self._answer()
        except Refusal as refusal:
            reply = as_json({"error": str(refusal), **refusal.details}, refusal.status)
        except (UsageError, GameError) as error:
            reply = as_json({"error": str(error)}, HTTPStatus.UNPROCESSABLE_ENTITY)
        except Problem as problem:
            message = f"{problem.message[:1].upper()}{problem.message[1:]}. {problem.hint}"
            reply = as_json({"error": message}, HTTPStatus.UNPROCESSABLE_ENTITY)
        except (LookupError, TypeError, ValueError, RecursionError) as error:
            reply = as_json({"error": f"pnp can't make sense of this request: {error!r}"}, HTTPStatus.BAD_REQUEST)
        except Exception as error:  # the page says so, and the server goes on
            reply = as_json({"error": f"pnp failed: {error!r}"}, HTTPStatus.INTERNAL_SERVER_ERROR)
        # Its body may be unread, and must not be taken for the next request.
        self.close_connection |= reply.status != HTTPStatus.OK
        self._send(reply)

    do_POST = do_GET

    def _answer(self) -> Reply:
        address = urlsplit(self.path)
        host = self.headers["Host"]
        # Another site could point its own name at this machine, and reach the game through the browser.
        if host not in self.server.hosts:
            raise Refusal(HTTPStatus.FORBIDDEN, "Open the page at 127.0.0.1.")
        if self.headers["Origin"] not in (None, f"http://{host}"):
            raise Refusal(HTTPStatus.FORBIDDEN, "Only pnp's own page may ask.")
        query = dict(parse_qsl(address.query))
        self.server.guard(self.command, address.path, self.headers, query)
        for (method, path), route in self.server.routes.items():
            is_below = path.endswith("/*") and address.path.startswith(path[:-1])
            if method == self.command and (is_below or address.path == path):
                rest = unquote(address.path[len(path) - 1 :]) if is_below else ""
                found = route(Request(method, rest, query, self._body()))
                if found is not None:
                    return found if isinstance(found, Reply) else as_json(found)
                break
        raise Refusal(HTTPStatus.NOT_FOUND, "Not here.")

    def _body(self) -> bytes:
        length = self.headers["Content-Length"] or "0"
        if not length.isdecimal() or self.headers["Transfer-Encoding"]:
            raise Refusal(HTTPStatus.LENGTH_REQUIRED, "The request must state its length.")
        if int(length) > limits.UPLOAD_BYTES:
            message = f"The file is over the limit of {limits.UPLOAD_BYTES // 10**6} MB. Make it smaller."
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
        body = self.rfile.read(int(length))
        if len(body) < int(length):
            raise Refusal(HTTPStatus.BAD_REQUEST, "The request was cut short.")
        return body

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        headers = {
            "Content-Type": reply.kind,
            "Content-Length": str(len(reply.body)),
            "Content-Security-Policy": _PAGE_POLICY if reply.is_own_page else _CONTENT_POLICY,
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-store",
            **({"Connection": "close"} if self.close_connection else {}),
            **reply.headers,
        }
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is the designer's."""
