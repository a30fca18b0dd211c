"""What the search knows about a statement before it looks at any one obligation."""

import time
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from qifproof.checker.facts import Fact, Sign, Translation, leaves
from qifproof.checker.points import evaluate
from qifproof.logic.statement import Statement
from qifproof.provers.search.algebra import Algebra, Poly, generators
from qifproof.provers.search.forms import Rewriter, Role

Given = tuple[Fact, Role]
Floats = Any  # an array with a value for each sample
TOLERANCE = 1e-9


class Problem:
    """An atom is an unknown with a definition: a maximum, minimum, quotient or `where`.

    The samples only suggest what to try, so floats will do for them.
    """

    def __init__(
        self, statement: Statement, samples: Sequence[Sequence[Fraction]], seconds: float
    ) -> None:
        self.deadline = time.monotonic() + seconds
        self.statement, self.translation = statement, Translation(statement)
        definitions = self.translation.definitions
        algebra = Algebra([*range(len(statement.variables)), *definitions])
        self.rewriter = Rewriter(algebra)
        self.ops = [statement.nodes[node].op for node in algebra.unknowns]
        self.definitions = {algebra.generator[node]: fact for node, fact in definitions.items()}
        real = (
            not shape
            for table in statement.parameters
            for shape in [table.shape] * len(table.entries)
        )
        self.reals = {unknown for unknown, alone in enumerate(real) if alone}
        domains = (
            self.translation.holds[s.condition] for s in statement.steps if s.kind == "domain"
        )
        signs = (fact for fact in leaves(domains, "and") if isinstance(fact, Sign))
        # That a distribution sums to 1 is the only equation that a domain has.
        self.simplices = {sign for sign in signs if sign.relation == "="}
        self._mentions: dict[Fact, frozenset[int]] = {}
        # Remembered across strategies: linear programs without a solution, and proved lemmas.
        self.dead_ends: set[object] = set()
        self.quotient_lemmas: dict[tuple[int, tuple[Given, ...]], list[Sign]] = {}
        evaluated = [evaluate(statement, point) for point in samples]
        self.sample_count = len(samples)
        self._samples = [
            np.array([float(min(max(values[node], -(10**30)), 10**30)) for values in evaluated])
            for node in algebra.unknowns
        ]

    def at_samples(self, poly: Poly) -> Floats:
        values, used = np.zeros(self.sample_count), generators(poly)
        with np.errstate(all="ignore"):
            for powers, coefficient in poly.items():
                term = float(min(max(coefficient, -(10**100)), 10**100))
                for generator in used:
                    if powers[generator]:
                        term = term * self._samples[generator] ** powers[generator]
                values += term
        return values

    def holds_at_samples(self, sign: Sign) -> Floats:
        values = self.at_samples(self.rewriter.poly(sign))
        if sign.relation == "=":
            return abs(values) <= TOLERANCE
        return values > (TOLERANCE if sign.relation == ">" else -TOLERANCE)

    def atoms(self, fact: Fact) -> frozenset[int]:
        """The atoms that the fact mentions."""
        pending = [fact]
        while pending:
            top = pending.pop()
            if top in self._mentions:
                continue
            if isinstance(top, Sign):
                unknowns = generators(self.rewriter.poly(top))
                self._mentions[top] = frozenset(unknowns & self.definitions.keys())
            elif missing := [part for part in top.parts if part not in self._mentions]:
                pending += [top, *missing]
            else:
                self._mentions[top] = frozenset().union(*(self._mentions[p] for p in top.parts))
        return self._mentions[fact]

    def atoms_beneath(self, facts: Iterable[Fact]) -> set[int]:
        """The atoms of the facts, those of their definitions, and so on."""
        found: set[int] = set()
        pending = [atom for fact in facts for atom in self.atoms(fact)]
        while pending:
            if (atom := pending.pop()) not in found:
                found.add(atom)
                pending += self.atoms(self.definitions[atom])
        return found

    def given_before(self, index: int) -> list[Given]:
        """The steps before this one."""
        return [
            (fact, "aside" if step.kind in ("division", "require") else "hypothesis")
            for step in self.statement.steps[:index]
            for fact in leaves([self.translation.holds[step.condition]], "and")
        ]
