"""What the search knows about a statement before it looks at any one obligation."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, Translation, leaves
from qifproof.checker.polynomials import Polynomial
from qifproof.checker.renaming import Contents
from qifproof.logic.statement import DEFINEDNESS, Statement
from qifproof.provers.search.algebra import Algebra, Poly
from qifproof.provers.search.codes import Codes
from qifproof.provers.search.forms import Rewriter, Role
from qifproof.provers.search.samples import Samples, unknowns_of

QUOTIENTS, EXTREMES = ("div", "ratio"), ("max", "min")


class Given(NamedTuple):
    """`owner` is the atom whose definition the fact comes from."""

    fact: Fact
    role: Role
    owner: int | None = None


class Problem:
    """An atom is an unknown with a definition: a maximum, minimum, quotient or `where`."""

    def __init__(self, statement: Statement, samples: Sequence[Sequence[Fraction]]) -> None:
        self.statement, self.translation = statement, Translation(statement)
        self.definitions = self.translation.definitions
        self.algebra = Algebra(unknowns_of(self.translation))
        self.rewriter, self.codes = Rewriter(self.algebra), Codes()
        self.lemmas = self.rewriter.lemmas
        self.samples = Samples(self.translation, samples)
        self.numbers: dict[object, int] = {}
        self.content = Contents({}, self.numbers).of
        shapes = (table.shape for table in statement.parameters for _ in table.entries)
        self.reals = {unknown for unknown, shape in enumerate(shapes) if not shape}
        # That a distribution sums to 1 is the only equation that a domain has.
        domains = (
            self.translation.holds[s.condition] for s in statement.steps if s.kind == "domain"
        )
        signs = (fact for fact in leaves(domains, "and") if isinstance(fact, Sign))
        self.distributions = [sign for sign in signs if sign.relation == "="]
        self.shares_of_minima: set[int] = set()
        self._polys: dict[int, tuple[Polynomial, Poly]] = {}
        self._mentions: dict[Fact, frozenset[int]] = {}
        # The work that each leaf prover has spent in vain.
        self.wasted = Counter[str]()
        # The linear programs that have no solution.
        self.dead_ends: set[object] = set()
        self.failed_squares: dict[object, set[object]] = {}

    def op(self, unknown: int | None) -> str:
        return "" if unknown is None else self.statement.nodes[unknown].op

    def poly(self, polynomial: Polynomial) -> Poly:
        if id(polynomial) not in self._polys:
            self._polys[id(polynomial)] = (
                polynomial,
                self.algebra.primitive(self.algebra.read(polynomial))[1],
            )
        return self._polys[id(polynomial)][1]

    def operands(self, atom: int) -> list[Polynomial]:
        value = self.translation.value
        return [value[arg] for arg in self.statement.nodes[atom].args if arg in value]

    def atoms(self, fact: Fact) -> frozenset[int]:
        """The atoms that the fact mentions."""
        if fact not in self._mentions:
            self._mentions[fact] = (
                frozenset(u for m in fact.polynomial for u in m if u in self.definitions)
                if isinstance(fact, Sign)
                else frozenset().union(*map(self.atoms, fact.parts))
            )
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

    def given_before(self, index: int, serves: Mapping[int, int]) -> list[Given]:
        """The steps before this one, but for those that serve only another."""
        return [
            Given(fact, "aside" if aside and place not in serves else "hypothesis")
            for place, step in enumerate(self.statement.steps[:index])
            if serves.get(place, index) == index
            for aside in [step.kind in (DEFINEDNESS, "require")]
            for fact in leaves([self.translation.holds[step.condition]], "and")
        ]
