"""Drawing a law that has some independences by construction, as a Bayesian network.

Each variable is drawn given its parents, or is a function of them. An edge is there only if all the
independences still follow by d-separation. A set of variables is a whole number, with a bit for
each place of the law.
"""

import itertools
import random
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from qifproof.lemmas.domains import Domain, Independence
from qifproof.lemmas.marginals import places_in

Choose = Callable[[int], int]  # an integer below the bound; 0 is the simplest choice
Support = dict[tuple[int, ...], Fraction]

_ORDERS_TRIED, _NETWORKS_KEPT = 24, 8
_RESOLUTIONS = (2, 3, 4, 6)  # how many values a weight is drawn from
# Exact logarithms are slow on many outcomes, so a larger law seldom has them all.
_MOST_OUTCOMES, _FULL_ONE_IN, _LARGE_AND_FULL_ONE_IN = 32, 3, 12
_PARITIES_ONE_IN, _THINNED_ONE_IN, _MOST_BITS = 5, 4, 4


class _Network(NamedTuple):
    """`parents[k]` are those of place k, which come before it in the `order`."""

    order: tuple[int, ...]
    parents: tuple[int, ...]
    functions: int

    def implies(self, independence: Independence) -> bool:
        given = independence.given
        for place in self.order:
            if self.functions >> place & 1 and self.parents[place] & ~given == 0:
                given |= 1 << place
        left, right = independence.left & ~given, independence.right & ~given
        ancestors = left | right | given
        for place in reversed(self.order):
            ancestors |= self.parents[place] if ancestors >> place & 1 else 0
        # In the moral graph, each variable and its parents are all neighbours.
        families = [(1 << p | self.parents[p]) & ~given for p in places_in(ancestors)]
        reached = left
        while (more := reduce(or_, (f for f in families if f & reached), reached)) != reached:
            reached = more
        return not reached & right


@cache
def _networks(count: int, independences: tuple[Independence, ...]) -> list[_Network]:
    """Of some that can take no further edge, those with the most."""
    chance, places = random.Random(0), tuple(range(count))
    functions = reduce(or_, (each.left for each in independences if each.left == each.right), 0)
    shuffled = (tuple(chance.sample(places, count)) for _ in range(_ORDERS_TRIED))
    found = []
    for order in dict.fromkeys([places, places[::-1], *shuffled]):
        network = _Network(order, (0,) * count, functions)
        edges = list(itertools.combinations(range(count), 2))
        # Near edges come first, since a chain allows no others once it has those.
        for first, second in sorted(edges, key=lambda edge: (edge[1] - edge[0], chance.random())):
            parents = list(network.parents)
            parents[order[second]] |= 1 << order[first]
            larger = network._replace(parents=tuple(parents))
            network = larger if all(map(larger.implies, independences)) else network
        found.append(network)
    found.sort(key=lambda network: -sum(parents.bit_count() for parents in network.parents))
    return found[:_NETWORKS_KEPT]


def draw_law(domain: Domain, choose: Choose) -> list[Fraction]:
    """Its entries. A few draws are of parities instead, which have what no network has."""
    shape = domain.shape
    if choose(_PARITIES_ONE_IN) == _PARITIES_ONE_IN - 1:
        support = _of_parities(shape, choose)
    else:
        networks = _networks(len(shape), domain.independences)
        one_in = _FULL_ONE_IN if domain.count <= _MOST_OUTCOMES else _LARGE_AND_FULL_ONE_IN
        is_full = choose(one_in) == one_in - 1
        support = _of_network(networks[choose(len(networks))], shape, choose, is_full=is_full)
    zero = Fraction(0)
    return [support.get(outcome, zero) for outcome in itertools.product(*map(range, shape))]


def _of_network(
    network: _Network, shape: Sequence[int], choose: Choose, *, is_full: bool
) -> Support:
    resolution = _RESOLUTIONS[choose(len(_RESOLUTIONS))]
    support: Support = {(0,) * len(shape): Fraction(1)}
    for place in network.order:
        parents = places_in(network.parents[place])
        if choose(_THINNED_ONE_IN) == _THINNED_ONE_IN - 1:
            parents = tuple(parent for parent in parents if choose(2))
        is_crowded = not is_full and len(support) * shape[place] > _MOST_OUTCOMES
        is_function = network.functions >> place & 1 or is_crowded
        rows: dict[tuple[int, ...], list[int]] = {}
        longer: Support = {}
        for outcome, probability in support.items():
            if (given := tuple(outcome[parent] for parent in parents)) not in rows:
                values, least = range(shape[place]), 1 if is_full else 0
                row = [0 if is_function else least + choose(resolution) for _ in values]
                certain = choose(len(row))  # This value has all the mass if no other has any.
                if not any(row):
                    row[certain] = 1
                rows[given] = row
            for value, weight in enumerate(row := rows[given]):
                if weight:
                    extended = (*outcome[:place], value, *outcome[place + 1 :])
                    longer[extended] = probability * weight / sum(row)
        support = longer
    return support


def _of_parities(shape: Sequence[int], choose: Choose) -> Support:
    """Each variable is the parity of some of a few independent bits."""
    seeds = range(2 ** (1 + choose(_MOST_BITS)))
    masks = [choose(len(seeds)) if size > 1 else 0 for size in shape]
    support: Support = {}
    for seed in seeds:
        outcome = tuple((seed & mask).bit_count() % 2 for mask in masks)
        support[outcome] = support.get(outcome, 0) + Fraction(1, len(seeds))
    return support
