"""What a proof about random variables has names for, and the groups at which it cites a lemma."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, permutations, product
from typing import Any

from qifproof.kernel.laws import Law, RandomVariable
from qifproof.lemmas.marginals import marginals_in, places_in
from qifproof.lemmas.tracing import Trace
from qifproof.logic.statement import Node, NodeTable, Size
from qifproof.notation.proofs.grounds import SIDE_CONDITIONS, Kind, said
from qifproof.provers.citing.basis import AGREE_IFF, MARGINAL, ZERO_IFF

# What a paper says in place of these lemmas, which it would not cite by name.
UNNAMED = {
    MARGINAL: SIDE_CONDITIONS,
    **dict.fromkeys(
        (*ZERO_IFF, *AGREE_IFF.values()), said(Kind.LAW, "the meaning of zero information")
    ),
}

# Among more variables than these, only the sets that the claim mentions get names.
_FEW_VARIABLES = 4
# Of one marginal, on fixed sizes; and of the ways to group the variables.
_MOST_ENTRIES, _MOST_GROUPINGS = 32, 200


def is_of_equations(nodes: Sequence[Node], condition: int) -> bool:
    """Whether it is an equation, or is made of equations by connectives."""
    op, args, _ = nodes[condition]
    is_a_connective = op in ("and", "or", "not")
    return all(is_of_equations(nodes, arg) for arg in args) if is_a_connective else op == "eq"


def sets_to_name(traced: Trace) -> list[tuple[int, ...]]:
    """The places of the marginals that a proof is likely to have."""
    statement = traced.statement.argued
    table = NodeTable(statement.nodes)
    marginals = marginals_in(table, statement, traced.claim.domains.values())
    if marginals is None:
        return []
    if len(marginals.shape) <= _FEW_VARIABLES:
        sets = set(range(1, marginals.everything + 1))
    else:
        sets = set(filter(None, map(marginals.marginal, range(len(table.nodes)))))
    each = map(places_in, sorted(sets))
    return [places for places in each if _entries(marginals.factors(places)) <= _MOST_ENTRIES]


def _entries(sizes: Sequence[Size]) -> int:
    return math.prod(size for size in sizes if isinstance(size, int))


def groupings(variables: Sequence[RandomVariable], law: Law) -> Iterator[list[Any]]:
    """For each axis of the law, a variable or a tuple with that many values. Likely ones first."""

    def fitting(factors: Sequence[Size], choose: Any) -> list[tuple[RandomVariable, ...]]:
        groups = choose(variables, len(factors))
        return [g for g in groups if tuple(v.axis.factors[0] for v in g) == tuple(factors)]

    def ways(choose: Any) -> Iterator[tuple[tuple[RandomVariable, ...], ...]]:
        return product(*(fitting(axis.factors, choose) for axis in law.axes))

    def is_disjoint(groups: Sequence[Sequence[RandomVariable]]) -> bool:
        places = [variable.place for group in groups for variable in group]
        return len(set(places)) == len(places)

    in_order = filter(is_disjoint, ways(combinations))
    others = ways(permutations) if len(variables) <= _FEW_VARIABLES else ()
    for groups in islice(chain(in_order, others), _MOST_GROUPINGS):
        yield [group if group[1:] else group[0] for group in groups]
