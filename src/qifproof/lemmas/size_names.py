"""What a size's name means in a quantifier's domain, such as "m" in `channels("m", "l")`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from qifproof.kernel.laws import is_random, variables_in
from qifproof.kernel.parts import axes_of
from qifproof.kernel.tables import Table
from qifproof.lemmas.domains import Domain
from qifproof.logic.axes import Axis, product_of

# It is worked out only when a quantifier asks.
_IN_SCOPE: ContextVar[Callable[[], Mapping[str, Axis]]] = ContextVar("sizes", default=dict)


def sizes_in_scope() -> Mapping[str, Axis]:
    return _IN_SCOPE.get()()


@contextmanager
def with_sizes(sizes: Callable[[], Mapping[str, Axis]]) -> Iterator[None]:
    token = _IN_SCOPE.set(sizes)
    try:
        yield
    finally:
        _IN_SCOPE.reset(token)


def axes_of_argument(value: object) -> tuple[Axis, ...]:
    if is_random(value):
        return (product_of(f for each in variables_in(value) for f in each.axis.factors),)
    return axes_of(value) if isinstance(value, Table) else ()


def sizes_of(declared: Mapping[str, Domain], arguments: Mapping[str, Any]) -> dict[str, Axis]:
    """The axis that each size's name stands for, where a lemma has these arguments."""
    return {
        size: axis
        for name, domain in declared.items()
        for size, axis in zip(domain.sizes, axes_of_argument(arguments.get(name)), strict=False)
        if isinstance(size, str)
    }
