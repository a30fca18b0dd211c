"""The notations of theory/random_variables.v, each with the term that Coq computes from it.

A statement shows the notation, and its proof is about that term. If the two differed, Coq would
refuse the theorem. Random variables and events are terms with these operators:

    on_axis(law, size)     the variable on the axis that is its label
    random(size)           a definition's argument that is a random variable
    tuple(X, Y)
    takes(X, x), avoids(X, x), equals(X, Y), differs(X, Y), both(event, event)
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache, reduce
from typing import NamedTuple

from qifproof.coq.printing import APPLICATION, ATOM, RELATION
from qifproof.coq.terms import ONE, ZERO, Term, Wording, bind, fresh, range_of, shape_of, term

Axes = frozenset[int]
Outcome = tuple[Term, ...]  # An index on each axis.
_NONE: Axes = frozenset()


def axes_of(variable: Term) -> Axes:
    if variable.op == "on_axis":
        return frozenset([variable.label])
    return _NONE.union(*map(axes_of, variable.args))


def on_axis(law: Term, place: int) -> Term:
    return term("on_axis", law, shape_of(law)[place], label=place)


def law_of(part: Term) -> Term:
    """The table of a random variable or an event. A law that is a variable is its own."""
    if part.op == "name":
        return part
    return part.args[0] if part.op == "on_axis" else law_of(part.args[0])


def _value(variable: Term, outcome: Outcome) -> Term:
    if variable.op == "on_axis":
        place: int = variable.label
        return outcome[place]
    return term("pair", *(_value(part, outcome) for part in variable.args))


class _Selection(NamedTuple):
    settled: Axes
    sample: Outcome
    weight: Callable[[Outcome], Term]

    def passing(self, test: Callable[[Outcome], Term]) -> "_Selection":
        return self._replace(weight=lambda w: term("where", test(w), self.weight(w), ZERO))

    def narrowed(self, event: Term) -> "_Selection":
        left, right = event.args
        if event.op == "both":
            return self.narrowed(left).narrowed(right)
        if event.op == "takes" and left.op == "tuple":
            first, second = left.args
            both = _takes(first, term("fst", right)), _takes(second, term("snd", right))
            return self.narrowed(term("both", *both))
        if event.op == "takes" and left.label not in self.settled:
            sample = _with_index(self.sample, left.label, right)
            return _Selection(self.settled | {left.label}, sample, self.weight)

        def test(outcome: Outcome) -> Term:
            other = _value(right, outcome) if event.op in ("equals", "differs") else right
            same = term("same", _value(left, outcome), other)
            return same if event.op in ("takes", "equals") else term("not", same)

        return self.passing(test)


def _takes(variable: Term, index: Term) -> Term:
    return term("takes", variable, index)


def _with_index(outcome: Outcome, place: int, index: Term) -> Outcome:
    return (*outcome[:place], index, *outcome[place + 1 :])


class _Law:
    """The law of some random variables or events. It binds no variable that is free in them."""

    def __init__(self, *parts: Term) -> None:
        self._table = law_of(parts[0])
        self._sizes = shape_of(self._table)
        self._all = frozenset(range(len(self._sizes)))
        self._first = tuple(term("position", size, label=0) for size in self._sizes)
        self._free = [variable for part in parts for variable in part.free]

    def _along(
        self, binder: str, chosen: Collection[int], f: Callable[[Outcome], Term], outcome: Outcome
    ) -> Term:
        taken = [*self._free, *(variable for index in outcome for variable in index.free)]
        variables: list[Term] = []
        for place in sorted(chosen):
            variables.append(fresh(self._sizes[place], [*taken, *variables]))
            outcome = _with_index(outcome, place, variables[-1])
        return bind(binder, variables, f(outcome))

    def _entry(self, outcome: Outcome) -> Term:
        return term("at", self._table, *outcome)

    def _marginal(self, axes: Axes, outcome: Outcome) -> Term:
        return self._along("sum_over", self._all - axes, self._entry, outcome)

    def is_law(self) -> Term:
        def sign(outcome: Outcome) -> Term:
            return term("ge", self._entry(outcome), ZERO)

        signs = self._along("for_all", self._all, sign, self._first)
        return term("and", signs, term("eq", self._marginal(_NONE, self._first), ONE))

    def has_full_support(self, axes: Axes) -> Term:
        def sign(outcome: Outcome) -> Term:
            return term("gt", self._marginal(axes, outcome), ZERO)

        return self._along("for_all", axes, sign, self._first)

    def entropy(self, axes: Axes) -> Term:
        def addend(outcome: Outcome) -> Term:
            mass = self._marginal(axes, outcome)
            return term("xlogy", mass, mass)

        return term("neg", self._along("sum_over", axes, addend, self._first))

    def factorizes(self, left: Axes, right: Axes, given: Axes) -> Term:
        def equation(outcome: Outcome) -> Term:
            def product(*factors: Axes) -> Term:
                return term("mul", *(self._marginal(axes, outcome) for axes in factors if axes))

            whole = product(left | right | given, given)
            return term("eq", whole, product(left | given, right | given))

        return self._along("for_all", left | right | given, equation, self._first)

    def independent(self, left: Axes, right: Axes, given: Axes = _NONE) -> Term:
        shared = (left & right) - given
        if not shared:
            return self.factorizes(left, right, given)
        determined = self.factorizes(shared, shared, given)
        if left <= shared or right <= shared:
            return determined
        return term("and", determined, self.factorizes(left - shared, right - shared, given))

    def probability(self, event: Term) -> Term:
        settled, sample, weight = _Selection(_NONE, self._first, self._entry).narrowed(event)
        return self._along("sum_over", self._all - settled, weight, sample)


def _entropy(*variables: Term) -> Term:
    return _Law(*variables).entropy(_NONE.union(*map(axes_of, variables)))


def _entropy_given(x: Term, y: Term) -> Term:
    return term("sub", _entropy(x, y), _entropy(y))


def _information(x: Term, y: Term, *given: Term) -> Term:
    apart = term("add", _entropy(x, *given), _entropy(y, *given))
    nats = term("sub", apart, _entropy(x, y, *given))
    return term("sub", nats, _entropy(*given)) if given else nats


def _independent(*variables: Term) -> Term:
    return _Law(*variables).independent(*map(axes_of, variables))


def _is_function(y: Term, *of: Term) -> Term:
    return _Law(y).factorizes(axes_of(y), axes_of(y), _NONE.union(*map(axes_of, of)))


def _markov_chain(*variables: Term) -> Term:
    law, axes = _Law(*variables), list(map(axes_of, variables))
    links = (
        law.independent(_NONE.union(*axes[: k - 1]), axes[k], axes[k - 1])
        for k in range(2, len(axes))
    )
    return term("and", *links)


def _probability(event: Term) -> Term:
    return _Law(event).probability(event)


def _conditional(event: Term, given: Term) -> Term:
    return term("div", _probability(term("both", event, given)), _probability(given))


def indices_for(variables: Sequence[Term], besides: Sequence[Term] = ()) -> list[Term]:
    """An index for the values of each variable. None is free in those, or in the terms besides."""
    taken = [each for part in (*variables, *besides) for each in part.free]
    indices: list[Term] = []
    for variable in variables:
        indices.append(fresh(range_of(variable), [*taken, *indices]))
    return indices


def all_take(variables: Sequence[Term], indices: Sequence[Term]) -> Term:
    """The event that each variable has its index."""
    events = map(_takes, variables, indices)
    return reduce(lambda earlier, event: term("both", earlier, event), events)


def _joint(*variables: Term) -> Term:
    indices = indices_for(variables)
    return bind("fun", indices, _probability(all_take(variables, indices)))


def _channel(y: Term, x: Term) -> Term:
    row, column = indices = indices_for([x, y])
    cell = _probability(all_take([x, y], indices))
    return bind("fun", [row, column], term("div", cell, bind("sum_over", [column], cell)))


def _mean(f: Term, x: Term) -> Term:
    [index] = indices_for([x], [f])
    addend = term("mul", _probability(_takes(x, index)), term("at", f, index))
    return bind("sum_over", [index], addend)


IS_LAW = Wording("is_law {}", APPLICATION, lambda table: _Law(table).is_law())
HAS_FULL_SUPPORT = Wording(
    "has_full_support {}", APPLICATION, lambda x: _Law(x).has_full_support(axes_of(x))
)
CHANNEL = Wording("law({} | {})", ATOM, _channel)
MEAN = Wording("E({}; {})", ATOM, _mean, is_bracket=True)
# Each of these is given by the number of its arguments.
ENTROPY = {
    1: Wording("H({})", ATOM, _entropy, is_bracket=True),
    2: Wording("H({} | {})", ATOM, _entropy_given, is_bracket=True),
}
INFORMATION = {
    2: Wording("I({};{})", ATOM, _information, is_bracket=True),
    3: Wording("I({};{} | {})", ATOM, _information, is_bracket=True),
}
INDEPENDENT = {
    2: Wording("{} ⊥ {}", RELATION, _independent),
    3: Wording("{} ⊥ {} | {}", RELATION, _independent),
}
IS_FUNCTION = {
    1: Wording("is_constant {}", APPLICATION, _is_function),
    2: Wording("is_function_of {} {}", APPLICATION, _is_function),
}
PROBABILITY = {
    1: Wording("P({})", ATOM, _probability, is_bracket=True),
    2: Wording("P({} | {})", ATOM, _conditional, is_bracket=True),
}
JOINT = {
    1: Wording("law({})", ATOM, _joint),
    2: Wording("law({}, {})", ATOM, _joint),
    3: Wording("law({}, {}, {})", ATOM, _joint),
}


@cache
def markov_chain(length: int) -> Wording:
    return Wording(" → ".join("{}" for _ in range(length)), RELATION, _markov_chain)
