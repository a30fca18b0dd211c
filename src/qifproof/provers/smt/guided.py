"""Help for a solver that stalls: the cases of a certificate, as lemmas that the script checks.

Each case says that a few sign conditions cannot hold together. Once every case is checked, one
last query has the direct encoding and all of them, and so checks that they cover everything.
An infeasible core has such a query of its own, and then each of its renamings is one more case.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact, Sign, Translation, leaves, unknowns_in
from qifproof.checker.polynomials import Polynomial, subtract
from qifproof.checker.proofs import Cases, Have, Identity, InfeasibleCore, Mixture, Proof, Quotient
from qifproof.logic.operators import ATOMS
from qifproof.provers.smt.direct import apply, number, unknown

# A case is checked against a constant that is pinned to 0. Against the numeral, z3 would factor
# each product into signs, and lose the linear argument.
PINNED = "pinned"
# The laws of signs. The script checks that each holds for all reals before it asserts an instance.
LAWS = {
    "times": "(and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero))"
    " (=> (and (> a zero) (> b zero)) (> (* a b) zero)))",
    "squared": "(=> (>= a zero) (>= (* a b b) zero))",
    "vanishes": "(=> (= a zero) (= (* a b) zero))",
}
_LAWS_IN_A_QUERY = 48
SHORTEST_NAMED = 16  # A term of so many characters or more gets a name.
DEFINITIONS = (
    "(declare-const zero Real)",
    f"(define-fun {PINNED} () Bool (and (<= zero 0.0) (>= zero 0.0)))",
    *(f"(define-fun {name} ((a Real) (b Real)) Bool {law})" for name, law in LAWS.items()),
)


class _Core(NamedTuple):
    """An infeasible core as a function of the script, and the unknowns that are its parameters."""

    name: str
    unknowns: list[int]


def written(polynomial: Polynomial) -> str:
    added, subtracted = list[str](), list[str]()
    for monomial, coefficient in sorted(polynomial.items()):
        size = [] if abs(coefficient) == 1 else [number(abs(Fraction(coefficient)))]
        term = apply("*", [*size, *map(unknown, monomial)])
        if coefficient > 0:
            added.append(term)
        else:
            subtracted.append(term)
    return apply("-", [apply("+", added), *subtracted]) if subtracted else apply("+", added)


def has_unknowns(polynomial: Polynomial) -> bool:
    return any(len(monomial) > 0 for monomial in polynomial)


def replacements(translation: Translation) -> dict[int, str]:
    """The atoms that the certificate writes in terms of earlier ones."""
    return {
        position: written(translation.value[position])
        for position, node in enumerate(translation.statement.nodes)
        if node.op in ATOMS and translation.value[position] != {(position,): 1}
    }


def _needs_no_case(polynomials: Sequence[Polynomial]) -> bool:
    """The last query needs no help with linear facts, or with two signs of one polynomial."""
    linear = all(len(monomial) < 2 for polynomial in polynomials for monomial in polynomial)
    return linear or all(polynomials[0] in (p, subtract({}, p)) for p in polynomials)


def _formula(fact: Fact) -> str:
    if isinstance(fact, Sign):
        return f"({fact.relation} {written(fact.polynomial)} 0.0)"
    return apply(fact.op, list(map(_formula, fact.parts)))


def _call(name: str, unknowns: Sequence[int]) -> str:
    return apply(name, list(map(unknown, unknowns))) if unknowns else name


def _none_of(cases: Iterable[str]) -> str:
    return f"(not {apply('or', list(dict.fromkeys(cases)))})"


class Guide:
    """`cases` maps the name of each case to the laws that close it; `lines` define the names.

    The atoms in `replaced` are no constants of the script, so nothing is known of their renamings.
    """

    def __init__(self, step: int, proofs: Iterable[Proof], replaced: Container[int] = ()) -> None:
        self.lines: list[str] = []
        self.cases: dict[str, list[str]] = {}
        self._step, self._replaced = step, replaced
        self._names: dict[str, str] = {}
        self._terms: dict[Sign, str] = {}
        self._cores: dict[int, _Core] = {}  # by the identity of the proof's step
        self._core_queries: list[list[str]] = []
        self._uncovered = _none_of(case for proof in proofs for case in self._cases_in(proof))

    def _cases_in(self, proof: Proof) -> Iterator[str]:
        """Cases that cannot hold, and that together cover the facts which the proof refutes."""
        for step in proof.steps:
            if isinstance(step, Have):
                yield from self._cases_in(step.by)
            elif isinstance(step, Mixture):
                yield self._mixture(step)
            elif isinstance(step, Quotient):
                yield self._quotient(step)
            elif isinstance(step, InfeasibleCore):
                self._define_core(step)
        if isinstance(last := proof.last, Cases):
            yield from (case for _, by in last.each for case in self._cases_in(by))
        elif isinstance(last, Identity):
            yield from self._identity(last)
        else:
            name, unknowns = self._cores[id(last.core)]
            if not any(u in self._replaced for u in unknowns):
                yield _call(name, [last.renaming.get(u, u) for u in unknowns])

    def _identity(self, identity: Identity) -> Iterator[str]:
        cited = {citation.position: citation.fact for citation in identity.citations}
        laws = list(dict.fromkeys(self._laws(identity)))
        if laws or not _needs_no_case([fact.polynomial for fact in cited.values()]):
            yield self._case(self._all(cited[position] for position in sorted(cited)), laws)

    def _mixture(self, step: Mixture) -> str:
        """The case that an alternative holds, and yet the shares are not as the checker says."""
        each = (leaves([part], "and") for part in leaves([step.disjunction.fact], "or"))
        alternatives = [[part for part in parts if isinstance(part, Sign)] for parts in each]
        laws, earlier = list[str](), list[str]()
        for share, signs in zip(step.shares, alternatives, strict=True):
            holds, weight = self._all(signs, "zero"), unknown(share)
            first = apply("and", [holds, *(f"(not {other})" for other in earlier)])
            laws.append(self._witness(share, f"(= {weight} (ite {first} 1.0 0.0))", "a share"))
            earlier.append(holds)
            for sign in signs:
                law, term = "vanishes" if sign.relation == "=" else "times", self._term(sign)
                laws += [f"(vanishes {weight} {term})", f"({law} {term} {weight})"]
        one = apply("or", list(map(self._all, alternatives)))
        return self._case(f"(and {one} (not {self._all(leaves([step.result], 'and'))}))", laws)

    def _quotient(self, step: Quotient) -> str:
        """The case that the divisor is positive, and yet the checker's equation fails."""
        divisor, name = self._term(step.divisor.fact), unknown(step.unknown)
        meaning = f"(or (= {divisor} zero) (= (* {name} {divisor}) {written(step.numerator)}))"
        definition = self._witness(step.unknown, meaning, "a quotient")
        fails = f"(and {self._all([step.divisor.fact])} (not {self._all([step.result])}))"
        return self._case(fails, [definition])

    def _witness(self, number: int, meaning: str, what: str) -> str:
        """Declare a Skolem constant. Some value meets its `meaning`, whatever the others are."""
        self.lines.append(f"(declare-const {unknown(number)} Real) ; {what}")
        self.lines.append(f"(define-fun d{number} () Bool {meaning})")
        return f"d{number}"

    def _define_core(self, step: InfeasibleCore) -> None:
        """The core is a function of its unknowns, so that a renaming is left to the solver."""
        unknowns = unknowns_in(step.facts)
        parameters = " ".join(f"({unknown(u)} Real)" for u in unknowns)
        facts = apply("and", list(map(_formula, step.facts)))
        name = self._name("absurd", f"({parameters}) Bool", facts)
        uncovered = _none_of(self._cases_in(step.by))
        self._core_queries.append([_call(name, unknowns), uncovered])
        self._cores[id(step)] = _Core(name, unknowns)

    def _case(self, condition: str, laws: list[str]) -> str:
        """A case is a function of `o`, its zero: the pinned one when checked, and 0.0 when used."""
        name = self._name("case", "((o Real)) Bool", condition)
        self.cases[name] = laws
        return f"({name} 0.0)"

    def _all(self, signs: Iterable[Any], zero: str = "o") -> str:
        return apply("and", [f"({sign.relation} {self._term(sign)} {zero})" for sign in signs])

    def queries(self, failure: list[str]) -> list[list[str]]:
        """The conditions of each query. If none can be met, the step does not fail."""
        of_cases = ([PINNED, apply("or", batch)] for batch in self._batches())
        return [*of_cases, *self._core_queries, [*failure, self._uncovered]]

    def _batches(self) -> list[list[str]]:
        """A query costs a few milliseconds, but the cases within one slow each other down."""
        batches: list[list[str]] = []
        load = 0
        for case, laws in self.cases.items():
            conditions = [f"({case} zero)", *laws]
            if not batches or load + len(conditions) > _LAWS_IN_A_QUERY:
                batches.append([])
                load = 0
            load += len(conditions)
            batches[-1].append(apply("and", conditions))
        return batches

    def _name(self, prefix: str, signature: str, text: str) -> str:
        if text not in self._names:
            self._names[text] = f"{prefix}{self._step}.{len(self._names)}"
            self.lines.append(f"(define-fun {self._names[text]} {signature} {text})")
        return self._names[text]

    def _term(self, sign: Sign) -> str:
        if sign not in self._terms:
            text = written(sign.polynomial)
            is_short = len(text) < SHORTEST_NAMED
            self._terms[sign] = text if is_short else self._name("p", "() Real", text)
        return self._terms[sign]

    def _laws(self, identity: Identity) -> Iterator[str]:
        for product in identity.products:
            factors = [self._term(citation.fact) for citation in product.factors]
            yield from product_laws(factors, map(written, product.roots))
        for equality, multiplier, _ in identity.multiples:
            if has_unknowns(multiplier):
                yield f"(vanishes {self._term(equality.fact)} {written(multiplier)})"


def product_laws(factors: list[str], roots: Iterable[str]) -> Iterator[str]:
    """The instances that give a sign to the product of the factors and the roots' squares."""
    for count in range(1, len(factors)):
        yield f"(times {apply('*', factors[:count])} {factors[count]})"
    for root in roots:
        yield f"(squared {apply('*', factors)} {root})"
        factors = [*factors, root, root]
