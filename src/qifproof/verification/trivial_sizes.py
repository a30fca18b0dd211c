"""Sizes at which an example does not show that a claim about every size says anything.

At size 1 a distribution is a constant, and a condition on two different rows holds by default. So
hypotheses that are meant to be weak, but contradict each other everywhere else, can still be met.
"""

import itertools
from collections.abc import Collection, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from qifproof.checker.points import first_failure
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import NodeTable, Statement, Step, beneath
from qifproof.provers.sampling.points import Sizes, conjuncts

_EVERY_UP_TO, _ALONE = 4, (*range(1, 13), 16, 32, 64)
_MOST_SIZES = 300


@lru_cache
def sizes_to_try(count: int) -> list[Sizes]:
    """The small ones first: all up to 4, and further with one size or all of them growing."""
    small = itertools.product(range(1, _EVERY_UP_TO + 1), repeat=count)
    found = set(sorted(itertools.islice(small, 4**6), key=sum)[:_MOST_SIZES])
    for size in _ALONE:
        found.add((size,) * count)
        found.update((*[2] * k, size, *[2] * (count - k - 1)) for k in range(count))
    return sorted(found, key=lambda sizes: (sum(sizes), max(sizes), sizes))


class TrivialSizes:
    """Sizes are trivial if the lemma's own conditions on sizes allow fewer of them to be 1."""

    def __init__(self, statement: Statement) -> None:
        self._names, nodes = statement.sizes, statement.nodes
        stated = [s.condition for s in statement.steps if s.kind in ("assume", "conclusion")]
        on_sizes = (
            Step("assume", condition)
            for condition in conjuncts(statement, stated)
            if all(nodes[part].op != "var" for part in beneath(nodes, [condition]))
        )
        self._fixing = Statement(statement.parameters, nodes, tuple(on_sizes))

    def __contains__(self, sizes: Sizes) -> bool:
        return next(self._with_fewer_ones(sizes), None) is not None

    def _with_fewer_ones(self, sizes: Sizes) -> Iterator[Sizes]:
        for other in sizes_to_try(len(sizes)) if 1 in sizes else ():
            if self.ones(other) < self.ones(sizes) and self._allows(other):
                yield other

    def _allows(self, sizes: Sizes) -> bool:
        with suppress(PastLimit, Undecided):
            instance = at_sizes(self._fixing, sizes)
            return first_failure(instance, [Fraction(0)] * len(instance.variables)) is None
        return False

    def ones(self, sizes: Sizes) -> set[str]:
        return {name for name, size in zip(self._names, sizes, strict=True) if size == 1}

    def suspects(self, sizes: Sizes) -> list[tuple[str, ...]]:
        """Sets of names of which, to judge by these trivial sizes, one may have to be 1."""
        fixed = min(map(self.ones, self._with_fewer_ones(sizes)), key=len)
        free = tuple(name for name in self._names if name not in fixed)
        return list(dict.fromkeys([tuple(n for n in free if n in self.ones(sizes)), free]))


def denial_of_hypotheses(statement: Statement, above_one: Collection[str] = ()) -> Statement:
    """That no input meets them all, where these named sizes are at least 2."""
    table = NodeTable(statement.nodes)
    assumed = table.add("and", *(s.condition for s in statement.steps if s.kind == "assume"))
    steps = [step for step in statement.steps if step.kind == "domain"]
    for name in above_one:
        size = table.add("size", value=statement.sizes.index(name))
        steps.append(Step("assume", table.add("le", table.add("const", value=2), size)))
    steps.append(Step("conclusion", table.add("not", assumed)))
    return Statement(statement.parameters, tuple(table.nodes), tuple(steps))
