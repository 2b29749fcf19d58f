"""Downloads one file, whole or not at all. This is the only module that asks the network for anything."""

import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from http import HTTPStatus
from urllib.parse import parse_qsl, urljoin, urlsplit

import httpx

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.core.records import Record
from pnp.importing.web.addresses import vetted

# This is called with each address before it is asked for.
OnRequest = Callable[[str], None]
SHARE_IT = "Share it with anyone who has the link, or publish it to the web and use the link that this gives."
_TRY_AGAIN = "Check the address and the connection, and try again."
_MOST_REDIRECTS = 10
# A compressed answer could unpack to far more than the limit.
_HEADERS = {"User-Agent": "pnp", "Accept-Encoding": "identity"}


class Download(Record):
    data: bytes
    # The media type that the server states, such as text/csv.
    kind: str


def download(address: str, on_request: OnRequest) -> Download:
    """Fetches an address. Redirects are followed here, so that each is vetted and announced."""
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS
    for _ in range(_MOST_REDIRECTS + 1):
        address = vetted(address)
        on_request(address)
        answer = _answer_in_time(address, deadline)
        if isinstance(answer, Download):
            return answer
        address = answer
    raise Problem("download", f"it redirects more than {_MOST_REDIRECTS} times", f"It may need a sign-in. {SHARE_IT}")


def _answer_in_time(address: str, deadline: float) -> Download | str:
    """Asks with a deadline for the whole answer, since the timeouts of httpx cover only a single read."""
    answer: Future[Download | str] = Future()

    def ask() -> None:
        try:
            answer.set_result(_answer(address, deadline))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    try:
        return answer.result(deadline - time.monotonic())
    except (TimeoutError, httpx.TimeoutException) as error:
        raise limits.exceeded("the download's time in seconds", limits.DOWNLOAD_SECONDS, _TRY_AGAIN) from error
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
        is_garbled = isinstance(error, httpx.RemoteProtocolError)
        reason = "its answer makes no sense" if is_garbled else str(error)
        message = f"the connection to {urlsplit(address).netloc} failed: {reason}"
        raise Problem("download", message, _TRY_AGAIN) from error


def _answer(address: str, deadline: float) -> Download | str:
    """Returns the file, or the address to which the server redirects."""
    seconds_left = max(deadline - time.monotonic(), 0.01)
    with (
        httpx.Client(headers=_HEADERS, timeout=seconds_left, verify=_trusted_certificates()) as client,
        client.stream("GET", address) as response,
    ):
        if response.has_redirect_location:
            return urljoin(address, response.headers["Location"])
        if response.status_code != HTTPStatus.OK:
            raise _refusal(response.status_code, address)
        if response.headers.get("Content-Encoding", "identity").lower() != "identity":
            raise Problem("download", "the server sends it only compressed", "Download it with a browser.")
        media_type = response.headers.get("Content-Type", "text/plain").partition(";")[0]
        return Download(_body(response, deadline), media_type.strip().lower())


def _trusted_certificates() -> ssl.SSLContext:
    """Returns the certificates of httpx and the system's too, which a school's or an office's proxy needs."""
    context = httpx.create_ssl_context()
    context.load_default_certs()
    return context


def _refusal(status: int, address: str) -> Problem:
    tab = dict(parse_qsl(urlsplit(address).query)).get("gid")
    if status == HTTPStatus.BAD_REQUEST and tab:
        hint = "Open the tab that you want, and copy the link again."
        return Problem("download", f"the sheet has no tab with the gid {tab!r}: the server answers {status}", hint)
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return Problem("download", f"it is private: the server answers {status}", SHARE_IT)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Problem("download", f"it is not there: the server answers {status}", "Copy the link again.")
    return Problem("download", f"the server answers {status}", _TRY_AGAIN)


def _body(response: httpx.Response, deadline: float) -> bytes:
    _check_size(int(response.headers.get("Content-Length", 0)))
    data = bytearray()
    try:
        for chunk in response.iter_raw():
            data += chunk
            _check_size(len(data))
            if time.monotonic() > deadline:
                raise TimeoutError
    except (httpx.RemoteProtocolError, httpx.ReadError) as error:
        raise Problem("download", "the connection broke before the whole file had come", _TRY_AGAIN) from error
    return bytes(data)


def _check_size(size: int) -> None:
    if size > limits.DOWNLOAD_BYTES:
        hint = "Split the file or make it smaller."
        raise limits.exceeded("the download's size in bytes", limits.DOWNLOAD_BYTES, hint)
