"""Regular expressions that are compiled when they are first used. A build needs few of the hundreds that pnp has."""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        method = getattr(re.compile(self.pattern, self._flags), name)
        # From now on the compiled pattern's own method is found at once.
        setattr(self, name, method)
        return method


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Returns what has the methods of the compiled pattern, for a module's constant."""
    return cast(re.Pattern[str], _LazyPattern(source, flags))
