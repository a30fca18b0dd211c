"""Equations between two ways to write one number. Each is a conjecture."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from qifproof.logic.operators import IRRATIONAL
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.pool import Pool
from qifproof.provers.citing.samples import Affine, fingerprint
from qifproof.provers.citing.terms import Terms


def bridges(pool: Pool, atoms: Atoms, goal: int, facts: Iterable[int]) -> Iterator[int]:
    """From a measure to its definition, and between numbers that are affine images of others."""
    terms, samples, in_goal = pool.terms, pool.samples, atoms.numbers(goal)
    numbers = list(dict.fromkeys([*in_goal, *atoms.numbers(*facts)]))
    definitions = dict(_definitions(pool, atoms, numbers))
    yield from (terms.add("eq", *pair) for pair in definitions.items())
    inner = atoms.numbers(*(arg for node in definitions for arg in terms.nodes[node].args))
    alike = defaultdict[Hashable, list[int]](list)
    for node in dict.fromkeys([*numbers, *inner]):
        if terms.op(node) == "at":
            continue
        if (shape := samples.shape(node)) is not None:
            alike[shape].append(node)
        elif terms.op(node) == "sum_over" and (value := samples.constant(node)) is not None:
            yield terms.add("eq", node, terms.number(value))
        elif node in pool.calls:
            alike[fingerprint(samples.cells([node], ()))].append(node)
    for nodes in alike.values():
        own = sorted(
            filter(atoms.is_atom, nodes), key=lambda n: (n not in pool.calls, terms.size(n))
        )
        # An equation with the goal's own term is the shortest way to it.
        mains = list(dict.fromkeys([*(n for n in (*own, *nodes) if n in in_goal), *own]))
        for node in nodes if own else ():
            if atoms.is_atom(node) or set(atoms.parts(node)[:-1]).isdisjoint(nodes):
                main, affine = next(
                    ((main, affine) for main in mains if (affine := samples.affine(node, main))),
                    (node, None),
                )
                if affine and main != node:
                    yield terms.add("eq", node, image(terms, main, affine))


def _definitions(pool: Pool, atoms: Atoms, numbers: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Of the measures that are made of others, are to a base, or are made of sums in play."""
    terms, likeness = pool.terms, pool.samples.likeness
    in_play = set(map(likeness, numbers))
    for node in numbers:
        if node in pool.calls and (definition := unfolded(terms, node)) is not None:
            inner = atoms.of(definition)
            others = [atom for atom in inner if atom not in pool.calls]
            is_of_measures = len(others) < len(inner) and all(_is_scalar(terms, a) for a in others)
            has_a_function = any(terms.op(part) in IRRATIONAL for part in atoms.parts(definition))
            is_spoken_of = has_a_function and all(
                _is_scalar(terms, a) or likeness(a) in in_play for a in inner
            )
            is_spoken_of |= len(inner) > 1 and all(atom in numbers for atom in inner)
            if is_of_measures or is_spoken_of or is_to_a_base(terms, node):
                yield node, definition


def is_to_a_base(terms: Terms, call: int) -> bool:
    op, args, _ = terms.nodes[call]
    return op == "div" and terms.op(args[1]) == "log"


def unfolded(terms: Terms, call: int) -> int | None:
    """A measure's definition, as a node of its own that is not closed."""
    op, args, _ = terms.nodes[call]
    if op not in ("add", "mul", "div"):
        return None
    return terms.add(op, terms.add("add", args[0]), *args[1:])


def is_a_definition(terms: Terms, condition: int) -> bool:
    op, sides, _ = terms.nodes[condition]
    return op == "eq" and unfolded(terms, sides[0]) == sides[1]


def image(terms: Terms, node: int, affine: Affine) -> int:
    return terms.joined("add", [terms.number(affine.plus), terms.scaled(affine.times, node)])


def _is_scalar(terms: Terms, atom: int) -> bool:
    parameters = (terms.statement.parameters[k] for k in terms.support(atom).parameters)
    return terms.op(atom) == "var" and not any(parameter.shape for parameter in parameters)
