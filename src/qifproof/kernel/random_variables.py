"""Probabilities, Shannon's measures and independence, of random variables.

Wherever one variable may stand, so may a tuple of them. Each measure sums over the law's axes in
their own order, so H(X, Y) and H(Y, X) are one term.
"""

import operator
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial, reduce
from typing import Any

from qifproof.kernel.information import entropy_in_nats
from qifproof.kernel.laws import (
    Event,
    Law,
    Places,
    RandomVariable,
    events_in,
    law_of,
    variables_in,
)
from qifproof.kernel.matrices import (
    Channel,
    Joint,
    Prior,
    StratifiedJoint,
    conditionals,
    divided,
    divisor,
)
from qifproof.kernel.parts import mapped
from qifproof.logic.binders import for_all, sum_over, watched
from qifproof.logic.elementary import in_base
from qifproof.logic.guards import SKIPPED, under_guard
from qifproof.logic.operations import Condition, Exact, Scalar, all_of, exact, named, spare
from qifproof.logic.runs import misuse

Variables = RandomVariable | Sequence[Any]  # One, or a tuple of such.
Events = Event | Sequence[Any]

_TABLES: dict[int, type[Any]] = {1: Prior, 2: Joint, 3: StratifiedJoint}
_NEVER_HAPPENS = "the condition has probability 0"


def _places(*groups: object, given: object = None) -> tuple[Law, list[Places], Places]:
    """The law, the places of each group, and those of the condition, which may have none."""
    each = list(map(variables_in, groups))
    if not (each and all(each)):
        raise misuse("expected a random variable, or a tuple of at least one")
    condition = [] if given is None else variables_in(given)
    joint = law_of([variable for group in (*each, condition) for variable in group])
    *places, given_places = (tuple(v.place for v in group) for group in (*each, condition))
    return joint, places, given_places


def _events(joint: Law, given: object) -> list[Event]:
    events = [] if given is None else events_in(given)
    law_of([*joint.variables[:1], *(event.variable for event in events)])
    return events


def _given(joint: Law, value: Scalar, condition: Sequence[Event]) -> Scalar:
    return value / divisor(joint.probability(condition), _NEVER_HAPPENS) if condition else value


@named
def P(*events: Events, given: Events | None = None) -> Scalar:
    """The probability that all the events happen. Undefined if the condition never does."""
    if not (happening := events_in(events)):
        raise misuse("P() takes events, as in P(X == x) or P(X != Y)")
    joint = law_of([event.variable for event in happening])
    condition = _events(joint, given)
    return _given(joint, joint.probability([*happening, *condition]), condition)


@named
def E(f: Callable[..., Exact], *variables: Variables, given: Events | None = None) -> Scalar:
    """The mean of f(x, y, …). Only at the values that occur need f be defined."""
    if not callable(f) or not variables:
        raise misuse("E() takes a function and random variables, as in E(lambda x: value[x], X)")
    joint, groups, _ = _places(*variables)
    condition = _events(joint, given)
    table = joint.grouped(groups, condition)
    value_at = watched(table.axes, f)

    def term(*indices: Any) -> Exact:
        weight = table[indices]
        spare(occurs := weight > 0)
        value = under_guard(occurs, lambda: exact(value_at(*indices)), if_undefined=0)
        return 0 if value is SKIPPED else weight * value

    return _given(joint, sum_over(table.axes, term), condition)


def _entropy(joint: Law, *groups: Iterable[int]) -> Any:
    return entropy_in_nats(joint.marginal(_union(*groups)))


def _union(*groups: Iterable[int]) -> Places:
    return tuple(sorted({place for group in groups for place in group}))


@named
def H(*variables: Variables, given: Variables | None = None, base: Exact | None = None) -> Scalar:
    """H(X | Y) = H(X, Y) − H(Y), where H(X) = −Σ_x P(x)·log P(x)."""
    joint, (ours,), condition = _places(variables, given=given)
    nats = _entropy(joint, ours, condition)
    return in_base(nats - _entropy(joint, condition) if condition else nats, base)


@named
def I(  # noqa: E743
    X: Variables,
    Y: Variables,
    *more: object,
    given: Variables | None = None,
    base: Exact | None = None,
) -> Scalar:
    """I(X;Y | Z) = H(X, Z) + H(Y, Z) − H(X, Y, Z) − H(Z)."""
    _refuse_a_third(more, "write I(X, Y, given=Z) for I(X;Y | Z), or I(X, (Y, Z)) for I(X;Y,Z)")
    joint, (left, right), condition = _places(X, Y, given=given)
    entropy = partial(_entropy, joint, condition)
    nats = entropy(left) + entropy(right) - entropy(left, right)
    return in_base(nats - entropy() if condition else nats, base)


def _refuse_a_third(more: Sequence[object], instead: str) -> None:
    if more:
        raise misuse(f"a third argument could mean two things; {instead}")


@named
def law(*variables: Variables, given: Variables | Events | None = None) -> Any:
    """A prior, a joint or a stratified joint; or given random variables, the channel from those."""
    parts = [] if given is None else given if isinstance(given, tuple | list) else [given]
    happening = [part for part in parts if isinstance(part, Event)]
    inputs = [part for part in parts if not isinstance(part, Event)]
    joint, groups, _ = _places(inputs, variables) if inputs else _places(*variables)
    if len(groups) not in _TABLES:
        raise misuse("law() takes one, two or three arguments; put more into tuples")
    entries = joint.grouped(groups, condition := _events(joint, happening))
    if inputs:
        return Channel._trusted(conditionals(entries))
    if condition:
        entries = divided(entries, divisor(joint.probability(condition), _NEVER_HAPPENS))
    return _TABLES[len(groups)]._trusted(entries)


def _factorizes(
    joint: Law, left: Collection[int], right: Collection[int], given: Collection[int]
) -> Condition:
    """P(x, y, z)·P(z) = P(x, z)·P(y, z), for all values. P(z) is left out if nothing is given."""
    whole = _union(left, right, given)
    sides = [whole, _union(given)], [_union(left, given), _union(right, given)]
    marginals = {places: joint.marginal(places) for side in sides for places in side if places}

    def at(*indices: Any) -> Any:
        def mass(places: Places) -> Any:
            return marginals[places][tuple(indices[whole.index(place)] for place in places)]

        one, other = (reduce(operator.mul, map(mass, filter(None, side))) for side in sides)
        return one == other

    return for_all(joint.axes_at(whole), at)


@named
def independent(
    X: Variables, Y: Variables, *more: object, given: Variables | None = None
) -> Condition:
    """X ⊥ Y | Z: P(x, y, z)·P(z) = P(x, z)·P(y, z), for all values."""
    _refuse_a_third(
        more,
        "write independent(X, Y, given=Z) for X ⊥ Y | Z. For three that are mutually independent, "
        "state both independent(X, Y) and independent((X, Y), Z)",
    )
    joint, (left, right), condition = _places(X, Y, given=given)
    shared = set(left) & set(right) - set(condition)
    if not shared:
        return _factorizes(joint, left, right, condition)
    # A variable is independent of itself exactly if the condition determines it.
    determined = _factorizes(joint, shared, shared, condition)
    left_alone, right_alone = set(left) - shared, set(right) - shared
    if not (left_alone and right_alone):
        return determined
    return all_of(determined, _factorizes(joint, left_alone, right_alone, condition))


@named
def is_function(Y: Variables, of: Variables) -> Condition:
    """Y is a function of X, where X occurs: each P(x, y) is 0 or P(x)."""
    joint, (ours,), arguments = _places(Y, given=of)
    return _factorizes(joint, ours, ours, arguments)


@named
def markov_chain(*variables: Variables) -> Condition:
    """X → Y → Z → …: given the one before it, each is independent of all the earlier ones."""
    if len(variables) < 3:
        raise misuse("markov_chain() takes at least three random variables, each as an argument")
    links = [
        independent(variables[: k - 1] if k > 2 else variables[0], last, given=variables[k - 1])
        for k, last in enumerate(variables[2:], start=2)
    ]
    return all_of(*links) if len(links) > 1 else links[0]


@named
def has_full_support(*variables: Variables) -> Condition:
    """Every combination of their values has a positive probability."""
    joint, (ours,), _ = _places(variables)
    marginal = joint.marginal(_union(ours))
    return for_all(marginal.axes, lambda *indices: marginal[indices] > 0)


def joint_law(groups: Sequence[object]) -> Law:
    """With an axis for each group. That is the argument of a lemma that is used at them."""
    joint, places, _ = _places(*groups)
    return Law._trusted(mapped(exact, joint.grouped(places)))
