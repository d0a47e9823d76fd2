"""Results that are kept, so that they are computed once."""

from collections.abc import Callable
from typing import TypeVar

MOST_CACHED = 50_000
Key = TypeVar("Key")
Result = TypeVar("Result")


class Cache(dict[Key, Result]):
    """The results of a function that reads no state, each computed when it is first needed."""

    def __init__(self, function: Callable[[Key], Result], most: int = MOST_CACHED) -> None:
        self.function, self.most = function, most

    def __missing__(self, key: Key) -> Result:
        if len(self) > self.most:
            self.clear()
        result = self[key] = self.function(key)
        return result
