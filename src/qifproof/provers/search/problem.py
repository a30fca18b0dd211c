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
from qifproof.provers.search.forms import Rewriter, Role
from qifproof.provers.search.monomials import MonomialCodes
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
        self.rewriter, self.codes = Rewriter(self.algebra), MonomialCodes()
        self.derived = self.rewriter.derived
        self.samples = Samples(self.translation, samples)
        # The content of a fact is a number, which facts that say the same thing share.
        self.content_numbers: dict[object, int] = {}
        self.content = Contents({}, self.content_numbers).of
        # The variables that are numbers, and not entries of a table.
        shapes = (table.shape for table in statement.parameters for _ in table.entries)
        self.scalars = {unknown for unknown, shape in enumerate(shapes) if not shape}
        # That a distribution sums to 1 is the only equation that a domain has.
        domains = (
            self.translation.holds[s.condition] for s in statement.steps if s.kind == "domain"
        )
        signs = (fact for fact in leaves(domains, "and") if isinstance(fact, Sign))
        self.distributions = [sign for sign in signs if sign.relation == "="]
        self.shares_of_minima: set[int] = set()
        # The work that each leaf prover has spent in vain, by its name.
        self.wasted = Counter[str]()
        # The programs that have no solution, so that no later round solves them again.
        self.failed_products: set[object] = set()
        self.failed_squares: dict[object, set[object]] = {}
        self._polys: dict[int, tuple[Polynomial, Poly]] = {}
        self._atoms: dict[Fact, frozenset[int]] = {}

    def op(self, unknown: int | None) -> str:
        """The operator of an unknown's node. It is empty for None, the owner of a stated fact."""
        return "" if unknown is None else self.statement.nodes[unknown].op

    def poly(self, polynomial: Polynomial) -> Poly:
        # A dictionary has no hash. Storing it beside its result keeps its id from being reused.
        if id(polynomial) not in self._polys:
            primitive = self.algebra.primitive(self.algebra.read(polynomial))
            self._polys[id(polynomial)] = polynomial, primitive
        _, poly = self._polys[id(polynomial)]
        return poly

    def operands(self, atom: int) -> list[Polynomial]:
        """Those that are numbers, which the condition of a `where` is not."""
        value = self.translation.value
        return [value[arg] for arg in self.statement.nodes[atom].args if arg in value]

    def numerator(self, quotient: int) -> Polynomial:
        numerator, *_ = self.operands(quotient)
        return numerator

    def divisor(self, quotient: int) -> Polynomial:
        _, divisor, *_ = self.operands(quotient)
        return divisor

    def atoms(self, fact: Fact) -> frozenset[int]:
        """The atoms that the fact mentions."""
        if fact not in self._atoms:
            if isinstance(fact, Sign):
                unknowns = (unknown for monomial in fact.polynomial for unknown in monomial)
                self._atoms[fact] = frozenset(u for u in unknowns if u in self.definitions)
            else:
                self._atoms[fact] = self.atoms_in(fact.parts)
        return self._atoms[fact]

    def atoms_in(self, facts: Iterable[Fact]) -> frozenset[int]:
        return frozenset[int]().union(*map(self.atoms, facts))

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
        """The facts of the steps before this one, but for those that serve only another."""
        given = []
        for place, step in enumerate(self.statement.steps[:index]):
            if place in serves and serves[place] != index:
                continue
            is_aside = step.kind in (DEFINEDNESS, "require") and place not in serves
            for fact in leaves([self.translation.holds[step.condition]], "and"):
                given.append(Given(fact, "aside" if is_aside else "hypothesis"))
        return given
