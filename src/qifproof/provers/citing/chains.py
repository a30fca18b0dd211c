"""The facts behind an inequality, put in the order of a chain from its one side to the other.

Each link puts the one side of a fact for the other. A printed proof has a line for each link, and
each is an easier problem for the search than the whole.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms

_MOST_TRIED = 60


class _Chain(NamedTuple):
    """Links from its low end and to its high end. The terms `low` and `high` are left between."""

    before: tuple[int, ...]
    low: int
    high: int
    after: tuple[int, ...]

    @property
    def worth(self) -> tuple[int, bool]:
        return len(self.before) + len(self.after), self.low == self.high


def links_for(
    terms: Terms, atoms: Atoms, samples: Samples, goal: int, facts: Sequence[int]
) -> list[int]:
    """Conditions t₀ ≤ t₁, t₁ ≤ t₂ and so on, or none if one link would be all."""
    op, sides, _ = terms.nodes[goal]
    if op not in ("le", "lt", "eq"):
        return []
    relation, kinds = ("eq", ["eq"]) if op == "eq" else ("le", ["le", "lt", "eq"])
    usable = [f for f in facts if terms.op(f) in kinds and all(map(atoms.of, terms.nodes[f].args))]

    def longer(chain: _Chain, fact: int) -> Iterator[_Chain]:
        link = "eq" if terms.op(fact) == "eq" else "le"
        for old, new in terms.nodes[fact].args, terms.nodes[fact].args[::-1]:
            for end in chain.low, chain.high:
                term = atoms.replaced(end, old, new)
                between = (
                    terms.add(relation, chain.low, term),
                    terms.add(relation, term, chain.high),
                )
                if term == end or not all(map(samples.holds, between)):
                    continue
                if end == chain.low:
                    yield chain._replace(
                        before=(*chain.before, terms.add(link, end, term)), low=term
                    )
                else:
                    yield chain._replace(
                        high=term, after=(terms.add(link, term, end), *chain.after)
                    )

    best = _Chain((), sides[0], sides[1], ())
    pending = [(best, usable)]
    for _ in range(_MOST_TRIED):
        if not pending or best.worth[0] == len(usable):
            break
        chain, left = pending.pop()
        best = max(best, chain, key=lambda each: each.worth)
        for fact in reversed(left) if chain.low != chain.high else ():
            pending += (
                (each, [f for f in left if f != fact]) for each in list(longer(chain, fact))[::-1]
            )
    middle = [terms.add(relation, best.low, best.high)] if best.low != best.high else []
    links = [*best.before, *middle, *best.after]
    return links if len(links) > 1 else []
