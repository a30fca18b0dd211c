"""Steps that follow from the form of a root or a logarithm alone, whatever is to be proved."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from qifproof.checker.logarithms import enclosure
from qifproof.checker.polynomials import Rejected
from qifproof.logic.operators import BINDERS, IRRATIONAL, OPERATORS
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import NodeTable, beneath
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.probing import Probe
from qifproof.provers.logarithms.terms import Terms

# A node, and the axes of the binders that it needs around it.
Part = tuple[int, tuple[int, ...]]


def _irrational_parts(table: NodeTable, condition: int, seen: set[Part]) -> list[Part]:
    """Those not seen before, the inner ones first."""
    pending: list[Part] = [(condition, ())]
    found = []
    for node, axes in pending:
        axes = axes[len(axes) - table.reach[node] :]
        op, args, axis = table.nodes[node]
        if (node, axes) not in seen:
            seen.add((node, axes))
            pending += [(arg, (*axes, int(axis)) if op in BINDERS else axes) for arg in args]
            found += [(node, axes)] * (op in IRRATIONAL)
    return found[::-1]


def standing_laws(terms: Terms, probe: Probe, digits: int) -> Iterator[LawData]:
    """What a root is, and where a constant lies, from the first step that has it."""
    seen = set[Part]()
    for step, (kind, condition, *_) in enumerate(terms.statement.steps):
        for node, axes in _irrational_parts(terms.table, condition, seen):
            op, args, _ = terms.table.nodes[node]
            if op == "sqrt" and kind != "use":
                yield {"before": step, "root": args[0]} | ({"for": list(axes)} if axes else {})
            yield from ({"before": step, **law} for law in _enclosed(terms, probe, node, digits))


def means(terms: Terms, probe: Probe, step: int) -> list[LawData]:
    """That each √(a·b) in the step lies between the smaller of the two and their mean."""
    table, found = terms.table, list[LawData]()
    for node, axes in _irrational_parts(table, terms.statement.steps[step].condition, set()):
        op, (product, *_), _ = table.nodes[node]
        inner, factors, _ = table.nodes[product]
        if (op, inner, len(factors)) == ("sqrt", "mul", 2):
            below = table.add("le", table.add("add", node, node), table.add("add", *factors))
            for each in below, table.add("le", table.add("min", *factors), node):
                whole = table.under("for_all", axes, each)
                found += [{"show": whole}] * bool(probe.holds(whole)[probe.given(step)].all())
    return found


def _enclosed(terms: Terms, probe: Probe, node: int, digits: int) -> list[LawData]:
    nodes, add = terms.table.nodes, terms.table.add
    parts = (nodes[part].op for part in beneath(nodes, [node]))
    if nodes[node].op != "log" or not all(op == "const" or OPERATORS[op].meaning for op in parts):
        return []
    for value in probe.values(node)[:1]:
        near = Fraction(round(value * 10**digits), 10**digits)
        low, high = (terms.number(near + Fraction(side, 10**digits)) for side in (-1, 1))
        with suppress(Rejected, Undecided):
            between = add("and", add("le", low, node), add("le", node, high))
            return [{"enclosure": enclosure(terms.table, between).result}]
    return []
