"""The facts behind an inequality, put in the order of a chain from its one side to the other.

Each link puts the one side of a fact for the other. A printed proof has a line for each link, and
each is an easier problem for the search than the whole.
"""

from collections.abc import Iterator, Sequence

from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms

_MOST_TRIED = 60


class Chains:
    def __init__(self, terms: Terms, atoms: Atoms, samples: Samples) -> None:
        self._terms, self._atoms, self._samples = terms, atoms, samples
        self._tried = 0

    def links(self, goal: int, facts: Sequence[int]) -> list[int]:
        """Conditions t₀ ≤ t₁, t₁ ≤ t₂ and so on, or none if one link would be all."""
        terms = self._terms
        op, sides, _ = terms.nodes[goal]
        if op not in ("le", "lt", "eq"):
            return []
        usable = [
            f for f in facts if terms.op(f) == "eq" or (op != "eq" and terms.op(f) in ("le", "lt"))
        ]
        between_terms = [
            f for f in usable if all(terms.op(s) != "const" for s in terms.nodes[f].args)
        ]
        self._relation = "eq" if op == "eq" else "le"
        chain = self._longest(*sides, between_terms)
        links = [
            self._link(*pair) for pair in zip(chain, chain[1:], strict=False) if pair[0] != pair[1]
        ]
        return links if len(links) > 1 else []

    def _link(self, low: int, high: int) -> int:
        equal = self._terms.add("eq", low, high)
        return equal if self._samples.holds(equal) else self._terms.add("le", low, high)

    def _longest(self, low: int, high: int, facts: Sequence[int]) -> list[int]:
        """From the low term to the high one, with a term for each fact that it can place."""
        best = [low, high]
        for fact, new, is_low in self._steps(low, high, facts):
            if self._tried == _MOST_TRIED:
                break
            self._tried += 1
            rest = [other for other in facts if other != fact]
            chain = (
                [low, *self._longest(new, high, rest)]
                if is_low
                else [*self._longest(low, new, rest), high]
            )
            if (len(chain), len(set(chain)) < len(chain)) > (len(best), len(set(best)) < len(best)):
                best = chain
            if len(best) == len(facts) + 2:
                break
        return best

    def _steps(self, low: int, high: int, facts: Sequence[int]) -> Iterator[tuple[int, int, bool]]:
        """A fact, the term that it makes of one end, and whether that is the low end."""
        terms = self._terms
        for end in (low, high) if low != high else ():
            parts = self._atoms.parts(end)
            for fact in facts:
                sides = terms.nodes[fact].args
                for old, new in sides, sides[::-1]:
                    if old in parts:
                        term = self._replaced(end, old, new)
                        between = (
                            terms.add(self._relation, *pair) for pair in ((low, term), (term, high))
                        )
                        if all(map(self._samples.holds, between)):
                            yield fact, term, end == low

    def _replaced(self, whole: int, old: int, new: int) -> int:
        """Only outside the atoms."""
        return self._terms.replaced(
            whole, {atom: atom for atom in self._atoms.of(whole)} | {old: new}
        )
