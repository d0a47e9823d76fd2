"""Results that the fast path keeps, because they depend on no state."""

from collections.abc import Callable

from ...cache import MOST_CACHED
from ...limits import Meter
from ...state.columns import Items, Value

ALLOWANCE = 1000  # for the steps that the code pays while it runs


class Table(dict[Value, Value]):
    """The results of code that takes steps. Whoever reads one pays `steps`, and a costlier one charges the rest."""

    def __init__(self, compute: Callable[[Value], Value], meter: Meter, steps: int, pays: bool) -> None:
        self.compute, self.meter, self.pays = compute, meter, pays
        self.steps = steps + ALLOWANCE * pays
        self._costly: dict[Value, tuple[Value, int]] = {}

    def __missing__(self, key: Value) -> Value:
        if key in self._costly:
            value, steps = self._costly[key]
            self.meter.spend(steps)
            return value
        if len(self) + len(self._costly) > MOST_CACHED:
            self.clear()
            self._costly.clear()
        before = self.meter.left
        value = self.compute(key)
        if (steps := before - self.meter.left) <= ALLOWANCE:
            self[key] = value
        elif not isinstance(value, tuple) or len(value) * len(self._costly) < 100 * MOST_CACHED:
            self._costly[key] = value, steps
        return value


class Memo(dict[Items, Value]):
    """The results of a function of lists, by those lists."""

    def __init__(self, function: Callable[..., Value], names: Items) -> None:
        self.function, self.names, self.items_kept = function, names, 0

    def __missing__(self, lists: Items) -> Value:
        self.items_kept += 1 + sum(map(len, lists))
        if self.items_kept > MOST_CACHED:
            self.clear()
            self.items_kept = 0
        value = self[lists] = self.function(*lists, *self.names)
        return value
