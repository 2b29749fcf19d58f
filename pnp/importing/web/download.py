"""One file from the web, whole or not at all. This is the only module that asks the network for anything."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from http.client import HTTPException, HTTPResponse, IncompleteRead
from typing import NamedTuple
from urllib.parse import quote, urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request, UnknownHandler

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.importing.web.addresses import vetted

# Told each address before it is asked.
OnRequest = Callable[[str], None]
SHARE_IT = "Share it with anyone who has the link, or publish it to the web."
_REDIRECTS = (301, 302, 303, 307, 308)
_MOST_REDIRECTS = 10
_CHUNK = 1 << 16
_TRY_AGAIN = "Check the address and the connection, and try again."


class Download(NamedTuple):
    data: bytes
    # As the server states it, such as text/csv.
    kind: str


def download(address: str, on_request: OnRequest) -> Download:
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
    """Asks with a deadline for the whole answer, since a socket's timeout covers only a single read."""
    answer: Future[Download | str] = Future()

    def ask() -> None:
        try:
            answer.set_result(_answer(address, deadline))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    try:
        return answer.result(deadline - time.monotonic())
    except IncompleteRead as error:
        raise Problem("download", "the connection broke before the whole file had come", _TRY_AGAIN) from error
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", None) or error
        if isinstance(reason, TimeoutError):
            raise limits.exceeded("the download's time in seconds", limits.DOWNLOAD_SECONDS, _TRY_AGAIN) from error
        words = (reason.strerror or str(reason)) if isinstance(reason, OSError) else "its answer makes no sense"
        raise Problem(
            "download", f"the connection to {urlsplit(address).netloc} failed: {words}", _TRY_AGAIN
        ) from error


def _answer(address: str, deadline: float) -> Download | str:
    """The file, or the address to which the server redirects."""
    # Not urllib's usual opener, which would follow redirects unseen, and knows other schemes.
    opener = OpenerDirector()
    for handler in (ProxyHandler(), HTTPHandler(), HTTPSHandler(), UnknownHandler()):
        opener.add_handler(handler)
    request = Request(address, headers={"User-Agent": "pnp", "Accept": "*/*"})
    with opener.open(request, timeout=max(deadline - time.monotonic(), 0.01)) as response:
        if response.status in _REDIRECTS and (location := response.headers["Location"]):
            # Headers are read as Latin-1, so this gives back the bytes that were sent.
            return urljoin(address, quote(location, safe="%/:=&?~#+!$,;'@()*[]", encoding="latin-1"))
        if response.status != 200:
            raise _refusal(response.status)
        if response.headers.get("Content-Encoding", "identity").lower() != "identity":
            raise Problem("download", "the server sends it only compressed", "Download it with a browser.")
        return Download(_body(response, deadline), response.headers.get_content_type())


def _refusal(status: int) -> Problem:
    if status in (401, 403):
        return Problem("download", f"it is private: the server answers {status}", SHARE_IT)
    if status in (404, 410):
        return Problem("download", f"it is not there: the server answers {status}", "Copy the link again.")
    return Problem("download", f"the server answers {status}", _TRY_AGAIN)


def _body(response: HTTPResponse, deadline: float) -> bytes:
    data = bytearray()
    stated = response.length or 0
    while max(stated, len(data)) <= limits.DOWNLOAD_BYTES:
        if time.monotonic() > deadline:
            raise TimeoutError
        chunk = response.read1(_CHUNK)
        if not chunk:
            if len(data) < stated:
                raise IncompleteRead(b"")
            return bytes(data)
        data += chunk
    raise limits.exceeded("the download's size in bytes", limits.DOWNLOAD_BYTES, "Split the file or make it smaller.")
