"""Which facts a goal needs: z3's unsat core of the query on closed measures.

z3 only chooses. It gets the laws of functions in whatever form suits it, and the search then has to
prove the goal from the chosen facts.
"""

import itertools
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.operators import OPERATORS
from qifproof.provers.citing.atoms import Atoms, is_condition
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms
from qifproof.provers.smt.direct import apply, number

# In z3's own units, of which so many are one unit of work.
_FOR_A_QUERY, _FOR_A_SMALLER_CORE, _UNITS_OF_Z3 = 200_000, 60_000, 1
_WORK_TO_START, _WORK_FOR_A_NODE = 2_000, 15
_MOST_LOGARITHMS, _BACKSTOP_MILLISECONDS = 30, 5_000
_DIGITS_OF_A_CONSTANT, _TIE = 6, 1e-9
_FEW, _MOST_PAIRS, _MOST_SHORTENINGS = 4, 150, 6


class Selector:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms

    @cached_property
    def _context(self) -> Any:
        """One of its own, so that an answer does not depend on earlier claims."""
        import z3  # Most searches never ask, and it is slow to import.

        return z3.Context()

    def needed(
        self, atoms: Atoms, samples: Samples, goal: int, facts: Sequence[int]
    ) -> list[int] | None:
        """Some of the facts that imply the goal, or None. The last are the first to be dropped."""
        query = _Query(self._context, self._terms, atoms, samples, goal, facts)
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
        query = _Query(self._context, self._terms, atoms, samples, goal, core)
        for fact in core[::-1]:
            if fact in core:
                others = [other for other in core if other != fact]
                if (smaller := query.core_of(others, _FOR_A_SMALLER_CORE)) is not None:
                    core = smaller if fact in ranges else others
        return core


class _Query:
    """That the goal fails, with a label for each fact."""

    def __init__(
        self,
        context: Any,
        terms: Terms,
        atoms: Atoms,
        samples: Samples,
        goal: int,
        facts: Sequence[int],
    ) -> None:
        import z3

        laws = list(_laws(terms, atoms, samples, [goal, *facts]))
        parts = atoms.parts(goal, *facts, *laws)
        terms.work.spend(_WORK_TO_START + _WORK_FOR_A_NODE * len(parts))
        lines, text = _encoded(terms, atoms, samples, parts)
        lines += [f"(assert {text[law]})" for law in laws] + [f"(assert (not {text[goal]}))"]
        lines += (f"(declare-const f{f} Bool) (assert (=> f{f} {text[f]}))" for f in facts)
        self._work, self._solver = terms.work, z3.SimpleSolver(ctx=context)
        self._solver.set("timeout", _BACKSTOP_MILLISECONDS)
        self._solver.from_string("\n".join(lines))
        self._labels = {fact: z3.Bool(f"f{fact}", context) for fact in facts}

    def core_of(self, given: Sequence[int], units: int) -> list[int] | None:
        solver, before = self._solver, _units_used(self._solver)
        solver.set("rlimit", units)
        answer = solver.check(*(self._labels[fact] for fact in given))
        self._work.spend((_units_used(solver) - before) // _UNITS_OF_Z3)
        if str(answer) != "unsat":
            return None
        core = {label.get_id() for label in solver.unsat_core()}
        return [fact for fact in given if self._labels[fact].get_id() in core]


def _units_used(solver: Any) -> int:
    return int(dict(list(solver.statistics())).get("rlimit count", 0))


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
    for name, function in PRIMITIVES.items():
        arguments = [
            terms.nodes[n].args[0] for n in parts if terms.op(n) == name and not atoms.is_atom(n)
        ]
        if name == "log" and arguments:
            arguments = _with_bounds_and_factors(terms, atoms, arguments, parts)
            for premises, result in _laws_of_logarithms(terms, atoms, arguments):
                yield implies(premises, result)
        for argument in arguments:
            value = terms.add(name, argument)
            for law in (law for law in function.laws if law.standing):
                premises = (
                    [law.premise.built(terms.add, [argument])] if law.premise is not None else []
                )
                yield implies(premises, law.result.built(terms.add, [argument]))
            if terms.op(argument) == "const" and not function.smt:
                yield _near(terms, value, float(samples.values(value)[0]))
        if function.increasing and not function.smt:
            for a, b in _comparable(samples, arguments):
                inside = [terms.add("lt", zero, each) for each in (a, b) if function.domain]
                for op, (low, high) in itertools.product(("le", "lt"), ((a, b), (b, a))):
                    values = terms.add(op, terms.add(name, low), terms.add(name, high))
                    yield implies([*inside, terms.add(op, low, high)], values)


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
