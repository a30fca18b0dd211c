"""Equations between two ways to write one number. Each is a conjecture."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.pool import Pool
from qifproof.provers.citing.samples import Affine, fingerprint
from qifproof.provers.citing.terms import Terms


def bridges(pool: Pool, atoms: Atoms, goal: int, facts: Iterable[int]) -> Iterator[int]:
    """Between numbers that are affine images of each other, and from a measure to its definition."""
    in_goal = atoms.numbers(goal)
    numbers = dict.fromkeys([*in_goal, *atoms.numbers(*facts)])
    terms, samples, calls = pool.terms, pool.samples, pool.calls
    alike = defaultdict[Hashable, list[int]](list)
    for node in numbers:
        if (shape := samples.shape(node)) is not None:
            alike[shape].append(node)
        elif terms.op(node) == "sum_over" and (value := samples.constant(node)) is not None:
            yield terms.add("eq", node, terms.number(value))
        elif node in calls:
            alike[fingerprint(samples.cells([node], ()))].append(node)
        if node in calls and (definition := unfolded(terms, node)) is not None:
            inner = atoms.of(definition)
            others = [atom for atom in inner if atom not in calls]
            if len(others) < len(inner) and all(_is_scalar(terms, atom) for atom in others):
                yield terms.add("eq", node, definition)
    for nodes in alike.values():
        own = sorted(filter(atoms.is_atom, nodes), key=lambda n: (n not in calls, terms.size(n)))
        # An equation with the goal's own term is the shortest way to it.
        stated = [node for node in (*own, *nodes) if node in in_goal]
        for node in nodes if own else ():
            [main, *_] = stated or own
            is_new = atoms.is_atom(node) or set(atoms.parts(node)[:-1]).isdisjoint(nodes)
            if node != main and is_new and (affine := samples.affine(node, main)):
                yield terms.add("eq", node, image(terms, main, affine))


def unfolded(terms: Terms, call: int) -> int | None:
    """A measure's definition, as a node of its own that is not closed."""
    op, args, _ = terms.nodes[call]
    if op not in ("add", "mul", "div"):
        return None
    return terms.add(op, terms.add("add", args[0]), *args[1:])


def image(terms: Terms, node: int, affine: Affine) -> int:
    return terms.joined("add", [terms.number(affine.plus), terms.scaled(affine.times, node)])


def _is_scalar(terms: Terms, atom: int) -> bool:
    parameters = (terms.statement.parameters[k] for k in terms.support(atom).parameters)
    return terms.op(atom) == "var" and not any(parameter.shape for parameter in parameters)
