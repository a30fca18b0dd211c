"""Which measure bounds which, read from the claims' traces."""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from qifproof.catalogue.measures import OPTIONS, is_of_the_kernel, usual_name
from qifproof.kernel.random_variables import E, P
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.logic.expressions import Expression, Formula, parts_first, value_of_constant

# For each comparison, the places of its greater side and of its lesser one.
_SIDES = {"le": (1, 0), "lt": (1, 0), "ge": (0, 1), "gt": (0, 1)}
_RISES, _FALLS, _EITHER = 1, -1, 0


class Bound(NamedTuple):
    """An inequality limits the measure `bounded` in terms of the measure `by`."""

    by: str
    bounded: str
    from_above: bool


def bounds(claims: Iterable[Claim]) -> dict[Bound, list[Claim]]:
    """With the claims that state each. Those of fixed sizes are left out."""
    found: dict[Bound, list[Claim]] = {}
    for claim in (each for each in claims if each.sizes):
        *earlier, conclusion = trace(claim).entries
        assumed = [e.condition for e in earlier if e.kind == "assume" and e.condition is not None]
        assert conclusion.condition is not None
        for bound in dict.fromkeys(_stated_by(conclusion.condition, assumed)):
            found.setdefault(bound, []).append(claim)
    return found


def _stated_by(condition: Expression, assumed: Sequence[Expression]) -> Iterator[Bound]:
    if condition.op == "implies":
        yield from _stated_by(condition.args[1], [*assumed, condition.args[0]])
    elif condition.op in ("and", "for_all", "named") and not _measure(condition):
        for part in condition.args:
            yield from _stated_by(part, assumed)
    elif condition.op in _SIDES:
        greater, lesser = (condition.args[place] for place in _SIDES[condition.op])
        yield from _of_an_inequality(greater, lesser, assumed)


def _of_an_inequality(
    greater: Expression, lesser: Expression, assumed: Sequence[Expression]
) -> Iterator[Bound]:
    """Each side has one measure; or one has, and the other has the level of an assumed one."""
    above, below = _trends(greater), _trends(lesser)
    if len(above) > 1 or len(below) > 1 or above.keys() == below.keys():
        return
    if below:
        [(bounded, trend)], sources = below.items(), above or _levels_in(greater, assumed)
    else:
        [(bounded, trend)], sources = above.items(), _levels_in(lesser, assumed)
        trend = -trend
    if trend != _EITHER:
        yield from (Bound(by, bounded, trend == _RISES) for by in sources if by != bounded)


def _measure(expression: Expression) -> str | None:
    """Its usual name, if it is a call of one."""
    if expression.op != "named":
        return None
    function, args, options = expression.value
    if not is_of_the_kernel(function) or function in (P, E):
        return None
    given = inspect.signature(function).bind(*args, **options).arguments
    unset = (name for name, value in given.items() if value is None or value is False)
    return usual_name(function.__name__, set(given).difference(unset).intersection(OPTIONS))


def _outside_measures(expression: Expression) -> Sequence[Expression]:
    return () if _measure(expression) else expression.args


def _trends(side: Expression) -> dict[str, int]:
    """For each measure in it, whether the signs and divisions around it reverse its direction."""
    found: dict[Expression, dict[str, int]] = {}
    for part in parts_first(side, _outside_measures):
        found[part] = trends = {name: _RISES} if (name := _measure(part)) else {}
        for place, argument in enumerate(_outside_measures(part)):
            for name, trend in found[argument].items():
                turned = trend * _direction(part, place)
                trends[name] = turned if trends.get(name, turned) == turned else _EITHER
    return found[side]


def _direction(operation: Expression, place: int) -> int:
    if operation.op == "neg" or (operation.op in ("sub", "div", "ratio") and place == 1):
        return _FALLS
    if operation.op == "abs" or isinstance(operation, Formula):
        return _EITHER
    if operation.op in ("mul", "div"):
        constants = (value_of_constant(each) for each in operation.args if not each.degree)
        return _FALLS if sum(constant < 0 for constant in constants) % 2 else _RISES
    return _RISES


def _levels_in(side: Expression, assumed: Sequence[Expression]) -> list[str]:
    """The assumed conditions, such as LDP, that have a level which occurs in this side."""
    variables, found = _variables(side), []
    for hypothesis in assumed:
        for part in parts_first(hypothesis, _conjuncts):
            if isinstance(part, Formula) and (name := _measure(part)):
                given = [*part.value.args, *part.value.options.values()]
                levels = (each for each in given if isinstance(each, Expression))
                if any(variables & _variables(level) for level in levels):
                    found.append(name)
    return found


def _conjuncts(condition: Expression) -> Sequence[Expression]:
    return _outside_measures(condition) if condition.op in ("and", "named") else ()


def _variables(term: Expression) -> set[str]:
    return {part.value for part in parts_first(term) if part.op == "var"}
