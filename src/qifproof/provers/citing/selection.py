"""Which facts a goal needs: z3's unsat core of the query on closed measures.

z3 only chooses. It gets the laws of functions in whatever form suits it, and the search then has to
prove the goal from the chosen facts.
"""

import itertools
import operator
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from qifproof.logic.functions import LAWS, PRIMITIVES
from qifproof.logic.operators import OPERATORS
from qifproof.provers.citing.atoms import Atoms, is_condition
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms
from qifproof.provers.smt.direct import apply, number
from qifproof.provers.unsat_cores import Query, new_context

_FOR_A_QUERY, _FOR_A_SMALLER_CORE = 200_000, 60_000
_WORK_TO_START, _WORK_FOR_A_NODE = 2_000, 15
_MOST_LOGARITHMS = 30
_DIGITS_OF_A_CONSTANT, _TIE = 6, 1e-9
_FEW, _MOST_PAIRS, _MOST_SHORTENINGS = 4, 150, 6


class Selector:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms

    @cached_property
    def _context(self) -> Any:
        return new_context()

    def needed(
        self, atoms: Atoms, samples: Samples, goal: int, facts: Sequence[int]
    ) -> list[int] | None:
        """Some of the facts that imply the goal, or None. The last are the first to be dropped."""
        query = _query(self._context, self._terms, atoms, samples, goal, facts)
        if (core := query.core_of(facts, _FOR_A_QUERY)) is None:
            return None
        # z3 may have taken a long way round, so it is offered ever fewer of the later facts.
        for _ in range(_MOST_SHORTENINGS):
            earlier = facts[: facts.index(core[-1])] if len(core) > 1 else ()
            if not earlier or (shorter := query.core_of(earlier, _FOR_A_SMALLER_CORE)) is None:
                break
            core = shorter
        # A bound between two measures is a line of the proof, and a measure's range is not. So the
        # bounds are dropped first. Without the other facts' terms, products are easier for z3.
        among = set(atoms.of(goal, *core))
        ranges = [f for f in facts if len(own := atoms.of(f)) == 1 and own[0] in among]
        core = [*ranges, *(fact for fact in core if fact not in ranges)]
        query = _query(self._context, self._terms, atoms, samples, goal, core)
        for fact in core[::-1]:
            if fact in core:
                others = [other for other in core if other != fact]
                if (smaller := query.core_of(others, _FOR_A_SMALLER_CORE)) is not None:
                    core = smaller if fact in ranges else others
        return core


def _query(
    context: Any, terms: Terms, atoms: Atoms, samples: Samples, goal: int, facts: Sequence[int]
) -> Query:
    """That the goal fails."""
    laws = list(_laws(terms, atoms, samples, [goal, *facts]))
    parts = atoms.parts(goal, *facts, *laws)
    terms.work.spend(_WORK_TO_START + _WORK_FOR_A_NODE * len(parts))
    lines, text = _encoded(terms, atoms, samples, parts)
    lines += [f"(assert {text[law]})" for law in laws] + [f"(assert (not {text[goal]}))"]
    return Query(context, terms.work, lines, {fact: text[fact] for fact in facts})


def _encoded(
    terms: Terms, atoms: Atoms, samples: Samples, parts: Sequence[int]
) -> tuple[list[str], dict[int, str]]:
    """Declarations, and the name of each node. Conditions that seem equivalent share one."""
    lines, text, conditions = list[str](), dict[int, str](), dict[Hashable, str]()
    for node in parts:
        (op, args, value), name = terms.nodes[node], f"x{node}"
        sort = "Bool" if is_condition(terms, node) else "Real"
        text[node] = number(value) if op == "const" else name
        if atoms.is_atom(node):
            lines.append(f"(declare-const {name} {sort})")
            if sort == "Bool":
                text[node] = conditions.setdefault(samples.key(node), name)
        elif definition := OPERATORS[op].definition:
            defined = definition(name, *(text[arg] for arg in args))
            lines.append(f"(declare-const {name} Real) (assert {defined})")
        elif op != "const":
            whole = apply(OPERATORS[op].smt, [text[arg] for arg in args])
            lines.append(f"(define-fun {name} () {sort} {whole})")
    return lines, text


def _laws(terms: Terms, atoms: Atoms, samples: Samples, conditions: Sequence[int]) -> Iterator[int]:
    """The functions' standing laws, that they increase, and that logarithms split products."""
    parts, zero = atoms.parts(*conditions), terms.number(0)

    def implies(premises: Sequence[int], result: int) -> int:
        return terms.add("or", *(terms.add("not", premise) for premise in premises), result)

    yield from (terms.add("le", terms.number(1), n) for n in parts if terms.op(n) == "size")
    yield from _laws_of_exponents(terms, atoms, samples, parts)
    for name, function in PRIMITIVES.items():
        calls = [terms.nodes[n].args for n in parts if terms.op(n) == name and not atoms.is_atom(n)]
        arguments = [args[0] for args in calls]
        if name == "log" and arguments:
            arguments = _with_bounds_and_factors(terms, atoms, arguments, parts)
            calls = [(argument,) for argument in arguments]
            for premises, result in _laws_of_logarithms(terms, atoms, arguments):
                yield implies(premises, result)
        for args in calls:
            value = terms.add(name, *args)
            for law in (law for law in function.laws if law.standing):
                premises = [law.premise.built(terms.add, args)] if law.premise is not None else []
                yield implies(premises, law.result.built(terms.add, args))
            if all(terms.op(arg) == "const" for arg in args) and not function.smt:
                yield _near(terms, value, float(samples.values(value)[0]))
        if function.increasing and not function.smt:
            for a, b in _comparable(samples, arguments):
                inside = [terms.add("lt", zero, each) for each in (a, b) if function.domain]
                for op, (low, high) in itertools.product(("le", "lt"), ((a, b), (b, a))):
                    values = terms.add(op, terms.add(name, low), terms.add(name, high))
                    yield implies([*inside, terms.add(op, low, high)], values)


def _laws_of_exponents(
    terms: Terms, atoms: Atoms, samples: Samples, parts: Sequence[int]
) -> Iterator[int]:
    """That exp and log undo each other, and how powers and exponentials relate at the samples."""
    calls = {
        op: [n for n in parts if terms.op(n) == op and not atoms.is_atom(n)] for op in PRIMITIVES
    }
    for power in calls["exp"]:
        yield terms.add("eq", terms.add("log", power), *terms.nodes[power].args)
    for logarithm, power in itertools.product(calls["log"][:_FEW], calls["exp"][:_FEW]):
        law, args = LAWS["exp_inverts_log"], [terms.nodes[n].args[0] for n in (logarithm, power)]
        yield terms.add(
            "or", terms.add("le", args[0], terms.number(0)), law.result.built(terms.add, args)
        )
    powers = [*calls["exp"], *calls["power"]][: 2 * _FEW]
    pairs = [terms.add("mul", *pair) for pair in itertools.combinations_with_replacement(powers, 2)]
    for power, other in itertools.product(powers, [*pairs, *powers]):
        if power != other and samples.holds(equal := terms.add("eq", power, other)):
            yield equal
    for pair in itertools.permutations(calls["power"][:_FEW], 2):
        shares_a_part = any(map(operator.eq, *(terms.nodes[n].args for n in pair)))
        if shares_a_part:
            yield _by_order(terms, *pair)


def _by_order(terms: Terms, one: int, other: int) -> int:
    """That one power is at most another, with which it shares its base or its exponent."""
    (x, a), (y, b) = terms.nodes[one].args, terms.nodes[other].args
    name, args = (
        ("power_rises_with_base", [x, y, a])
        if a == b
        else ("power_is_monotone_in_exponent", [x, a, b])
    )
    law = LAWS[name]
    assert law.premise is not None
    return terms.add(
        "or",
        terms.add("not", law.premise.built(terms.add, args)),
        law.result.built(terms.add, args),
    )


def _comparable(samples: Samples, nodes: Sequence[int]) -> list[tuple[int, int]]:
    """The pairs that are in one order at every sample, or all if there are few."""
    values = {node: samples.values(node)[samples.given] for node in nodes}

    def are_ordered(a: int, b: int) -> bool:
        gap = values[a] - values[b]
        return bool(len(nodes) <= _FEW or (gap < _TIE).all() or (gap > -_TIE).all())

    pairs = (pair for pair in itertools.combinations(nodes, 2) if are_ordered(*pair))
    return list(itertools.islice(pairs, _MOST_PAIRS))


def _near(terms: Terms, constant: int, value: float) -> int:
    unit = Fraction(1, 10**_DIGITS_OF_A_CONSTANT)
    low, high = (terms.number((round(value / unit) + side) * unit) for side in (-1, 1))
    return terms.add("and", terms.add("le", low, constant), terms.add("le", constant, high))


def _with_bounds_and_factors(
    terms: Terms, atoms: Atoms, arguments: Sequence[int], parts: Sequence[int]
) -> list[int]:
    """The arguments of logarithms, the products that bound them, and the factors of those."""
    compared = [terms.nodes[node].args for node in parts if terms.op(node) in ("le", "lt", "eq")]
    found = list(dict.fromkeys([*arguments, terms.number(1)]))
    for node in found:
        further = list(terms.nodes[node].args) if _is_product(terms, atoms, node) else []
        bounds = (side for sides in compared if node in sides for side in sides)
        if terms.op(node) != "const":
            further += (side for side in bounds if _is_product(terms, atoms, side))
        found += [each for each in dict.fromkeys(further) if each not in found][
            : _MOST_LOGARITHMS - len(found)
        ]
    return found


def _is_product(terms: Terms, atoms: Atoms, node: int) -> bool:
    op, args, _ = terms.nodes[node]
    is_negated = any(terms.op(arg) == "const" and terms.nodes[arg].value < 0 for arg in args)
    return op in ("mul", "div", "min", "max") and not (atoms.is_atom(node) or is_negated)


def _laws_of_logarithms(
    terms: Terms, atoms: Atoms, arguments: Sequence[int]
) -> Iterator[tuple[list[int], int]]:
    """Premises, and what follows from them."""
    add, zero = terms.add, terms.number(0)
    yield [], add("eq", add("log", terms.number(1)), zero)
    for node in arguments:
        (op, args, _), value = terms.nodes[node], add("log", node)
        yield [add("lt", zero, node)], add("le", add("add", value, terms.number(1)), node)
        if op in ("mul", "div") and _is_product(terms, atoms, node):
            first, *others = (add("log", arg) for arg in args)
            rest = (terms.scaled(-1 if op == "div" else 1, other) for other in others)
            yield [add("lt", zero, arg) for arg in args], add("eq", value, add("add", first, *rest))
