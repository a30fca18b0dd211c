"""Instances of the functions' laws, at the arguments that a statement gives those functions."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.points import is_true_of_constants
from qifproof.checker.polynomials import Rejected
from qifproof.logic.folding import EXACT
from qifproof.logic.functions import LAWS, PRIMITIVES
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.functions.power import POWER
from qifproof.logic.functions.record import Law
from qifproof.logic.operators import BINDERS, IRRATIONAL, TRANSCENDENTAL
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import NodeTable, beneath
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.probing import Probe
from qifproof.provers.logarithms.terms import Terms

_MOST_DIGITS = 13  # of a constant, as floats suggest them
_MOST_TRIED, _MOST_INSTANCES = 2_000, 40  # of one law, for one obligation
_MOST_EARLY = 2


class Occurrence(NamedTuple):
    """A function's node, and the axes of the binders that it needs around it."""

    node: int
    axes: tuple[int, ...]


def _occurrences(table: NodeTable, condition: int, seen: set[Occurrence]) -> list[Occurrence]:
    """Those not seen before, the inner ones first."""
    pending, found = [Occurrence(condition, ())], []
    for node, around in pending:
        part = Occurrence(node, around[len(around) - table.reach[node] :])
        if part not in seen:
            seen.add(part)
            op, args, axis = table.nodes[node]
            inner = (*part.axes, int(axis)) if op in BINDERS else part.axes
            pending += [Occurrence(arg, inner) for arg in args]
            if op in IRRATIONAL:
                found.append(part)
    return found[::-1]


def occurrences_up_to(terms: Terms, step: int) -> list[Occurrence]:
    conditions = (each.condition for each in terms.statement.steps[: step + 1])
    return _occurrences(terms.table, terms.table.add("and", *conditions), set())


def citation(law: Law, arguments: Sequence[int], axes: Sequence[int]) -> LawData:
    return {"cite": law.name, "at": list(arguments)} | ({"for": list(axes)} if axes else {})


def standing_laws(terms: Terms, probe: Probe, digits: int) -> Iterator[LawData]:
    """Each function's standing laws, and where a constant lies, from the first step that has it."""
    seen = set[Occurrence]()
    for before, step in enumerate(terms.statement.steps):
        # A later step that has the same function brings the laws that a `use` could not.
        new = _occurrences(terms.table, step.condition, set(seen) if step.kind == "use" else seen)
        for node, axes in new:
            op, args, _ = terms.table.nodes[node]
            # What a used lemma says need not be defined where its hypotheses fail.
            laws = (law for law in PRIMITIVES[op].laws if law.premise is None or step.kind != "use")
            entries = [citation(law, args, axes) for law in laws if law.standing]
            entries += _enclosed(terms, probe, node, digits)
            yield from ({"before": before, **entry} for entry in entries)


def early_laws(terms: Terms, probe: Probe, step: int) -> list[LawData]:
    """Their instances, if those are few."""
    found = occurrences_up_to(terms, step)
    laws = (law for law in LAWS.values() if law.early)
    instances = [each for law in laws for each in _instances(terms, probe, step, law, found)]
    return instances if len(instances) <= _MOST_EARLY else []


def matching_laws(
    terms: Terms, probe: Probe, step: int, further: Sequence[Occurrence]
) -> Iterator[list[LawData]]:
    """Further plans: with each law that is not a standing one in turn, and then with them all.

    This is E-matching: a law's variable takes each argument that its function has by this step.
    An equation that holds is seldom an accident, so instances that need one are in every plan.
    """
    found = list(dict.fromkeys([*occurrences_up_to(terms, step), *further]))
    relevant, optional = list[LawData](), list[list[LawData]]()
    for law in LAWS.values():
        if not (law.standing or law.algebraic or law.for_intervals):
            own = list(
                itertools.islice(_instances(terms, probe, step, law, found), _MOST_INSTANCES)
            )
            if law.premise is not None and law.premise.op == "eq":
                relevant += own
            elif own:
                optional.append(own)
    closer = [law for each in found for law in _enclosed(terms, probe, each.node, _MOST_DIGITS)]
    if closer:
        optional.insert(0, closer)
    if relevant:
        yield relevant
    yield from (relevant + own for own in optional)
    if len(optional) > 1:
        yield relevant + [law for own in optional for law in own]


def congruences(terms: Terms, probe: Probe, step: int) -> list[LawData]:
    """That powers and exponentials are equal, where their arguments seem to be."""
    found = occurrences_up_to(terms, step)
    laws = LAWS["power_of_equals"], LAWS["exp_of_equals"]
    each = (entry for law in laws for entry in _instances(terms, probe, step, law, found))
    return list(itertools.islice(each, _MOST_INSTANCES))


def offers_of_laws(
    terms: Terms, probe: Probe, step: int, further: Sequence[Occurrence]
) -> Iterator[list[LawData]]:
    """Sets of instances to choose from, at a fixed size. One whose premise may fail is conditional.

    They also compare each power with those whose values are known: 1ᵃ, x¹ and x⁰.
    """
    table, one, zero = terms.table, terms.number(1), terms.number(0)
    found = list(dict.fromkeys([*occurrences_up_to(terms, step), *further]))
    powers = [table.nodes[node].args for node, _ in found if table.nodes[node].op == POWER.name]
    simple = {
        table.add(POWER.name, *args): LAWS[name]
        for x, a in powers
        for name, args in (
            ("power_of_one", (one, a)),
            ("power_one", (x, one)),
            ("power_zero", (x, zero)),
        )
    }
    every = list(dict.fromkeys([*found, *(Occurrence(node, ()) for node in simple)]))

    def instances(law: Law, among: Sequence[Occurrence]) -> list[LawData]:
        each = _instances(terms, probe, step, law, among, conditional=True)
        return list(itertools.islice(each, _MOST_INSTANCES))

    values = [
        each for node, law in simple.items() for each in instances(law, [Occurrence(node, ())])
    ]
    always = [law for law in LAWS.values() if law.standing or law.early]
    signs = [each for law in (*always, LAWS["power_is_positive"]) for each in instances(law, found)]
    others = [law for law in POWER.laws if not (law.standing or law.early or law.algebraic)]
    others += (LAWS[name] for name in ("exp_is_convex", "log_below_tangent"))
    by_law = [own for law in others if (own := instances(law, every))]
    yield from ([*signs, *values, *own] for own in [[], *by_law])
    if len(by_law) > 1:
        yield [*signs, *values, *itertools.chain(*by_law)]


def _instances(
    terms: Terms,
    probe: Probe,
    step: int,
    law: Law,
    occurrences: Sequence[Occurrence],
    *,
    conditional: bool = False,
) -> Iterator[LawData]:
    """Those whose premise holds at the samples; or, if they may be `conditional`, at some."""
    table = terms.table
    for chosen, binding in itertools.islice(
        _matches(table, law.triggers, occurrences), _MOST_TRIED
    ):
        axes, *others = sorted({each.axes for each in chosen}, key=len, reverse=True)
        # It can relate terms under the same binders, and terms under none; but no term to itself.
        if any(others) or (len(chosen) > 1 and len(set(chosen)) == 1):
            continue
        arguments = [binding[number] for number in range(law.arity)]
        premise = (
            table.add("and") if law.premise is None else law.premise.built(table.add, arguments)
        )
        holds = probe.holds(table.under("for_all", axes, premise))[probe.given(step)]
        if holds.all():
            yield citation(law, arguments, axes)
        elif conditional and holds.any():
            yield citation(law, arguments, axes) | {"conditional": True}


def _matches(
    table: NodeTable, triggers: Sequence[Pattern], occurrences: Sequence[Occurrence]
) -> Iterator[tuple[tuple[Occurrence, ...], dict[int, int]]]:
    """An occurrence for each trigger, and the node that this gives to each variable."""
    if not triggers:
        yield (), {}
        return
    for chosen, binding in _matches(table, triggers[:-1], occurrences):
        for each in occurrences:
            if _match(table, triggers[-1], each.node, longer := dict(binding)):
                yield (*chosen, each), longer


def _match(table: NodeTable, pattern: Pattern, node: int, binding: dict[int, int]) -> bool:
    if pattern.op == "var":
        return binding.setdefault(int(pattern.value), node) == node
    op, args, _ = table.nodes[node]
    pairs = zip(pattern.args, args, strict=False)
    return op == pattern.op and all(_match(table, *pair, binding) for pair in pairs)


def means(terms: Terms, probe: Probe, step: int) -> list[LawData]:
    """That each √(a·b) in the step lies between the smaller of the two and their mean."""
    table, found = terms.table, list[LawData]()
    for node, axes in _occurrences(table, terms.statement.steps[step].condition, set()):
        op, (product, *_), _ = table.nodes[node]
        inner, factors, _ = table.nodes[product]
        if (op, inner, len(factors)) == ("sqrt", "mul", 2):
            below = table.add("le", table.add("add", node, node), table.add("add", *factors))
            for each in below, table.add("le", table.add("min", *factors), node):
                whole = table.under("for_all", axes, each)
                if probe.holds(whole)[probe.given(step)].all():
                    found.append({"show": whole})
    return found


def _enclosed(terms: Terms, probe: Probe, node: int, digits: int) -> list[LawData]:
    """Rational bounds on a constant. The laws of an algebraic one say all about it."""
    nodes, add = terms.table.nodes, terms.table.add
    if nodes[node].op not in TRANSCENDENTAL:
        return []
    if any(nodes[part].op not in EXACT for part in beneath(nodes, [node])):
        return []
    for value in probe.values(node)[:1]:
        with suppress(Rejected, Undecided, OverflowError):
            near = Fraction(round(value * 10**digits), 10**digits)
            low, high = (terms.number(near + Fraction(side, 10**digits)) for side in (-1, 1))
            between = add("and", add("le", low, node), add("le", node, high))
            if is_true_of_constants(nodes, between):
                return [{"enclosure": between}]
    return []
