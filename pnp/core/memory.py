"""Running out of memory, where a library would call it something else, or say nothing."""

import errno
import mmap

_LITTLE_BYTES = 32_000_000
# How loaders, codecs and C++ word it.
_SIGNS = ("failed to map segment", "cannot allocate memory", "out of memory", "bad_alloc", "can't start new thread")


def require_memory(size: int) -> None:
    """Raises MemoryError unless that many bytes are to be had."""
    try:
        mmap.mmap(-1, max(1, size)).close()
    except OSError as error:
        raise MemoryError from error


def is_memory_short() -> bool:
    """Whether so little memory is left that any failure may be due to that."""
    try:
        require_memory(_LITTLE_BYTES)
    except MemoryError:
        return True
    return False


def is_lack_of_memory(error: BaseException | None) -> bool:
    """Whether the error, or one that led to it, says that memory ran out."""
    seen = set()  # an error that is raised again from itself is its own cause
    while error is not None and id(error) not in seen:
        if _says_lack_of_memory(error):
            return True
        seen.add(id(error))
        error = error.__cause__ or error.__context__
    return False


def _says_lack_of_memory(error: BaseException) -> bool:
    if isinstance(error, MemoryError) or (isinstance(error, OSError) and error.errno == errno.ENOMEM):
        return True
    is_from_library = isinstance(error, ImportError | RuntimeError | OSError)
    return is_from_library and any(sign in str(error).lower() for sign in _SIGNS)


def raise_if_lack_of_memory(error: BaseException) -> None:
    """Raises MemoryError if that is the cause. It is for code that would otherwise blame the error on a game's file."""
    if is_lack_of_memory(error):
        raise MemoryError from error
