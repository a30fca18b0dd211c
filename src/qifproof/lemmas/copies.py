"""n independent copies of a table, and n runs of a channel.

With a variable exponent, the power is a new variable on a new axis. The expansion later puts the
base for the first power, and the n-th times the base for the next.
"""

import inspect
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, cast

from qifproof.kernel.composition import parallel, tensor
from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Law
from qifproof.kernel.matrices import Channel, Kind, expect
from qifproof.kernel.parts import each_entry
from qifproof.kernel.tables import Table
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.variables import Exponent, Power, Variable, Variables, active_variables
from qifproof.logic.axes import Axis, require_room
from qifproof.logic.expressions import Call, Expression, value_if_constant
from qifproof.logic.operations import Exact, exact, named, oblige
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS

Product = Callable[[Any, Any], Any]

AT_LEAST_ONE_COPY = "the number of copies is at least 1"
MAX_COPIES = 100
_EXPONENT = (
    "the number of copies is a whole constant, or a variable from naturals() with perhaps a "
    "constant added, as in n + 1. For n − 1, state it with n and n + 1"
)


@named
def tensor_power(table: Kind, n: Exact) -> Kind:
    """table ⊗ … ⊗ table: n independent copies. Undefined unless n is at least 1."""
    if not isinstance(table, Table) or isinstance(table, Law | ConvexFunction):
        raise misuse(
            f"tensor_power() takes a table such as a prior or a channel, not a "
            f"{type(table).__name__}; for a row, write Prior(channel[x]) or parallel_power()"
        )
    return cast(Kind, _defined_power(tensor, table, n))


@named
def parallel_power(channel: Channel, n: Exact) -> Channel:
    """C ‖ … ‖ C: n runs on one secret. Undefined unless n is at least 1."""
    return cast(Channel, _defined_power(parallel, expect(Channel, channel), n))


class Raised(NamedTuple):
    product: Product
    base: Any
    exponent: Any


def as_power(table: Any) -> Raised | None:
    """If one of the two functions above gave it."""
    call = getattr(table, "origin", None)
    if not (isinstance(call, Call) and call.function in (tensor_power, parallel_power)):
        return None
    given = inspect.signature(call.function).bind(*call.args, **call.options).arguments
    return Raised(tensor if call.function is tensor_power else parallel, *given.values())


def as_written(variable: Variable) -> Any:
    """The value of a power's variable, under the name of the call that it stands for."""
    assert variable.power
    product, base, exponent = variable.power
    function = tensor_power if product is tensor else parallel_power
    return variable.value.written_as(Call(function, (base, exponent.term), {}))


def _defined_power(product: Product, base: Any, n: Exact) -> Any:
    count = as_count(exact(n))
    if (count if isinstance(count, int) else _least(count)) < 1:
        oblige(DEFINEDNESS, cast(Any, exact(n)) >= 1, AT_LEAST_ONE_COPY, implicit=True)
    return power_of(product, base, count)


def as_count(number: Any) -> int | Exponent:
    constant = value_if_constant(number)
    if isinstance(constant, Fraction) and constant.denominator == 1:
        return int(constant)
    if constant is None and (exponent := whole_sum(active_variables(), number)):
        return exponent
    raise misuse(_EXPONENT)


def whole_sum(variables: Variables, term: Expression) -> Exponent | None:
    """If it is a whole variable plus whole constants from 0 up."""
    if owner := variables.owner(term):
        return Exponent(owner[0], 0) if owner[0].domain.whole else None
    varying = [arg for arg in term.args if arg.degree]
    if term.op != "add" or len(varying) != 1 or not (inner := whole_sum(variables, varying[0])):
        return None
    added = sum(value_if_constant(arg) for arg in term.args if not arg.degree)
    is_natural = isinstance(added, Fraction) and added.denominator == 1 and added >= 0
    return Exponent(inner.variable, inner.offset + int(added)) if is_natural else None


def _least(exponent: Exponent) -> int:
    return int(exponent.variable.domain.low or 0) + exponent.offset


def power_of(product: Product, base: Any, count: int | Exponent) -> Any:
    """With no obligation: below the first, each power is the base."""
    if isinstance(count, int):
        power, more = base, count - 1
    else:
        first, more = _first_and_more(count)
        power = _as_a_variable(Power(product, base, first))
    _require_room(product, base, more)
    for _ in range(more):
        power = product(power, base)
    return power


def axis_of_power(base: Axis, count: int | Exponent) -> Axis:
    if isinstance(count, int):
        axis, more = base, count - 1
    else:
        first, more = _first_and_more(count)
        axis = active_variables().power_of_axis(base, first)
    for _ in range(min(more, MAX_COPIES)):
        axis *= base
    return axis


def _first_and_more(exponent: Exponent) -> tuple[Exponent, int]:
    """The next power is one more product only from the first on. So n + 1 is so only if n ≥ 1."""
    variable, offset = exponent
    first = Exponent(variable, min(offset, 0 if variable.domain.low else 1))
    return first, offset - first.offset


def _as_a_variable(power: Power) -> Any:
    variables, base = active_variables(), power.base
    if any(entry.term.free - set(map(id, entry.indices)) for entry in _terms_of(base)):
        raise misuse(
            "the base of this power depends on an index of a named size; for the powers of a "
            "channel's rows, take the rows of parallel_power(channel, n)"
        )
    kept = 1 if power.function is parallel else 0
    raised = (variables.power_of_axis(axis, power.exponent) for axis in base.axes[kept:])
    domain = Domain(type(base), ()).on([*base.axes[:kept], *raised])
    if domain.sums_to_one:
        domain = Domain(domain.kind, domain.sizes, Fraction(0))
    return variables.power(power, domain).value


def _terms_of(table: Any) -> list[Any]:
    return [entry for entry in each_entry(table) if isinstance(entry.term, Expression)]


def _require_room(product: Product, base: Any, more: int) -> None:
    if more >= MAX_COPIES:
        raise misuse(f"this is past the limit of {MAX_COPIES} copies; make their number a variable")
    growing = base.axes[1:] if product is parallel else base.axes
    require_room([*base.axes, *growing * more])
