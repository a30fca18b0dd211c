"""A call of one of the kernel's functions of random variables, in the notation of laws.py."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any, Protocol

from qifproof.coq import laws
from qifproof.coq.signatures import arguments_of
from qifproof.coq.terms import Term, Wording, bind, body_of, range_of, term
from qifproof.kernel import random_variables as kernel
from qifproof.kernel.laws import Event, RandomVariable, events_in, is_random, variables_in
from qifproof.logic.expressions import Call


class Translation(Protocol):
    """The terms of a call's other arguments. expressions.py provides it."""

    def __call__(self, value: Any) -> Term: ...

    def index(self, value: Any, size: Term) -> Term | None: ...


class _NoNotation(Exception):
    """The call has an argument that the notation cannot show."""


def random_variable(group: object, translated: Translation, *, as_set: bool = False) -> Term:
    """A tuple nests to the right, as its values do. If they do not matter, it is left flat."""
    parts = [laws.on_axis(translated(each.law), each.place) for each in variables_in(group)]
    if as_set:
        return reduce(lambda earlier, part: term("tuple", earlier, part), parts)
    return reduce(lambda later, part: term("tuple", part, later), reversed(parts))


def in_notation(call: Call, inlined: Term, translated: Translation) -> Term | None:
    """`inlined` is the call's result. Whether the two agree is for the caller to check."""
    reader = _Reader(translated, inlined)
    readings: Mapping[Callable[..., Any], Callable[..., Term]] = {
        kernel.P: reader.probability,
        kernel.E: reader.mean,
        kernel.H: reader.entropy,
        kernel.I: reader.information,
        kernel.law: reader.law,
        kernel.independent: reader.independent,
        kernel.is_function: reader.is_function,
        kernel.markov_chain: reader.markov_chain,
        kernel.has_full_support: reader.has_full_support,
    }
    try:
        return readings[call.function](*arguments_of(call).values())
    except _NoNotation:
        return None


def _applied(wordings: Mapping[int, Wording], arguments: Sequence[Term]) -> Term:
    return wordings[len(arguments)](*arguments)


class _Reader:
    """Each public method takes the parameters of the kernel's function, in their order."""

    def __init__(self, translated: Translation, inlined: Term) -> None:
        self._translated, self._inlined = translated, inlined

    def _sets(self, *groups: object) -> list[Term]:
        """Without a condition that is missing or empty."""
        present = filter(is_random, groups)
        return [random_variable(group, self._translated, as_set=True) for group in present]

    def _event(self, event: Event) -> Term:
        variable = random_variable(event.variable, self._translated)
        if isinstance(event.other, RandomVariable):
            other = random_variable(event.other, self._translated)
            return term("equals" if event.is_equality else "differs", variable, other)
        index = self._translated.index(event.other, range_of(variable))
        if index is None:
            raise _NoNotation
        return term("takes" if event.is_equality else "avoids", variable, index)

    def _events(self, given: object) -> list[Term]:
        """As one event, unless there is none."""
        events = [] if given is None else list(map(self._event, events_in(given)))
        return [reduce(lambda e, f: term("both", e, f), events)] if events else []

    def _in_base(self, nats: Term, base: object) -> Term:
        return nats if base is None else term("div", nats, term("log", self._translated(base)))

    def probability(self, events: object, given: object) -> Term:
        return _applied(laws.PROBABILITY, [*self._events(events), *self._events(given)])

    def entropy(self, variables: object, given: object, base: object) -> Term:
        return self._in_base(_applied(laws.ENTROPY, self._sets(variables, given)), base)

    def information(self, x: object, y: object, _: object, given: object, base: object) -> Term:
        return self._in_base(_applied(laws.INFORMATION, self._sets(x, y, given)), base)

    def independent(self, x: object, y: object, _: object, given: object) -> Term:
        return _applied(laws.INDEPENDENT, self._sets(x, y, given))

    def is_function(self, y: object, of: object) -> Term:
        return _applied(laws.IS_FUNCTION, self._sets(y, of))

    def markov_chain(self, variables: Sequence[object]) -> Term:
        return laws.markov_chain(len(variables))(*self._sets(*variables))

    def has_full_support(self, variables: object) -> Term:
        return laws.HAS_FULL_SUPPORT(*self._sets(variables))

    def law(self, variables: Sequence[object], given: object) -> Term:
        if is_random(given):
            groups = (random_variable(group, self._translated) for group in (variables, given))
            return laws.CHANNEL(*groups)
        axes = [random_variable(group, self._translated) for group in variables]
        condition = self._events(given)
        if not condition:
            return _applied(laws.JOINT, axes)
        indices = laws.indices_for(axes, condition)
        cell = _applied(laws.PROBABILITY, [laws.all_take(axes, indices), *condition])
        return bind("fun", indices, cell)

    def mean(self, _: object, variables: Sequence[object], given: object) -> Term:
        """Of a function of one variable. The function is read off the sum of P(X = x)·f(x)."""
        variable, total = random_variable(variables, self._translated), self._inlined
        if given is not None or variable.op == "tuple":
            raise _NoNotation
        if total.op == "sum_over":
            return laws.MEAN(bind("fun", total.args[:1], _value_in(body_of(total))), variable)
        if total.op == "add" and range_of(variable).label == len(total.args):
            return laws.MEAN(term("listed", *map(_value_in, total.args)), variable)
        raise _NoNotation


def _value_in(addend: Term) -> Term:
    if addend.op != "mul" or len(addend.args) != 2:
        raise _NoNotation
    _, value = addend.args
    return value
