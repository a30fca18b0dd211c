"""Help for a solver that stalls: the cases of a certificate, as lemmas that the script checks.

Each case says that a few sign conditions cannot hold together. Once every case is checked, one
last query has the direct encoding and all of them, and so checks that they cover everything.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from qifproof.checker.facts import Sign, Translation
from qifproof.checker.polynomials import Polynomial, subtract
from qifproof.checker.proofs import Identity, Proof
from qifproof.logic.operators import ATOMS
from qifproof.provers.smt.direct import apply, number, unknown

# A case is checked against a constant that is pinned to 0. Against the numeral, z3 would factor
# each product into signs, and lose the linear argument.
PINNED = "pinned"
# Each holds for all reals, which the script checks before it asserts an instance.
LAWS = {
    "times": "(and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero))"
    " (=> (and (> a zero) (> b zero)) (> (* a b) zero)))",
    "squared": "(=> (>= a zero) (>= (* a b b) zero))",
    "vanishes": "(=> (= a zero) (= (* a b) zero))",
}
_LAWS_A_QUERY = 48
DEFINITIONS = (
    "(declare-const zero Real)",
    f"(define-fun {PINNED} () Bool (and (<= zero 0.0) (>= zero 0.0)))",
    *(f"(define-fun {name} ((a Real) (b Real)) Bool {law})" for name, law in LAWS.items()),
)


def written(polynomial: Polynomial) -> str:
    terms = []
    for monomial, coefficient in sorted(polynomial.items()):
        size = [] if abs(coefficient) == 1 else [number(abs(Fraction(coefficient)))]
        terms.append((coefficient > 0, apply("*", [*size, *map(unknown, monomial)])))
    added = [text for positive, text in terms if positive]
    taken = [text for positive, text in terms if not positive]
    return apply("-", [apply("+", added), *taken]) if taken else apply("+", added)


def replacements(translation: Translation) -> dict[int, str]:
    """The atoms that the certificate writes in terms of earlier ones."""
    return {
        position: written(translation.value[position])
        for position, node in enumerate(translation.statement.nodes)
        if node.op in ATOMS and position not in translation.definitions
    }


def _is_plain(polynomials: Sequence[Polynomial]) -> bool:
    """The last query needs no help with linear facts, or with two signs of one polynomial."""
    linear = all(len(monomial) < 2 for polynomial in polynomials for monomial in polynomial)
    return linear or all(polynomials[0] in (p, subtract({}, p)) for p in polynomials)


class Guide:
    """`cases` maps the name of each case to the laws that close it; `lines` define the names."""

    def __init__(self, step: int, proofs: Iterable[Proof]) -> None:
        self.lines: list[str] = []
        self.cases: dict[str, list[str]] = {}
        self._step = step
        self._names: dict[str, str] = {}
        self._terms: dict[Sign, str] = {}
        for identity in (each for proof in proofs for each in proof.identities()):
            cited = {citation.position: citation.fact for citation in identity.citations}
            laws = list(dict.fromkeys(self._laws(identity)))
            if not laws and _is_plain([fact.polynomial for fact in cited.values()]):
                continue
            signs = [f"({cited[p].relation} {self._term(cited[p])} o)" for p in sorted(cited)]
            name = self._name("case", "((o Real)) Bool", apply("and", signs))
            self.cases[name] = laws

    def queries(self, failure: list[str]) -> list[list[str]]:
        """The conditions of each. If none can be met, the step does not fail."""
        # A query costs a few milliseconds, but the cases within one slow each other down.
        batches: list[list[str]] = []
        load = 0
        for case, laws in self.cases.items():
            load += 1 + len(laws)
            if not batches or load > _LAWS_A_QUERY:
                batches.append([])
                load = 1 + len(laws)
            batches[-1].append(apply("and", [f"({case} zero)", *laws]))
        one_holds = apply("or", [f"({case} 0.0)" for case in self.cases])
        return [
            *([PINNED, apply("or", each)] for each in batches),
            [*failure, f"(not {one_holds})"],
        ]

    def _name(self, prefix: str, signature: str, text: str) -> str:
        if text not in self._names:
            self._names[text] = f"{prefix}{self._step}.{len(self._names)}"
            self.lines.append(f"(define-fun {self._names[text]} {signature} {text})")
        return self._names[text]

    def _term(self, sign: Sign) -> str:
        if sign not in self._terms:
            text = written(sign.polynomial)
            self._terms[sign] = text if len(text) < 16 else self._name("p", "() Real", text)
        return self._terms[sign]

    def _laws(self, identity: Identity) -> Iterator[str]:
        for product in identity.products:
            factors = [self._term(citation.fact) for citation in product.factors]
            yield from product_laws(factors, map(written, product.roots))
        for equality, multiplier, _ in identity.multiples:
            if any(multiplier):
                yield f"(vanishes {self._term(equality.fact)} {written(multiplier)})"


def product_laws(factors: list[str], roots: Iterable[str]) -> Iterator[str]:
    """Those that give a product its sign."""
    for count in range(1, len(factors)):
        yield f"(times {apply('*', factors[:count])} {factors[count]})"
    for root in roots:
        yield f"(squared {apply('*', factors)} {root})"
        factors = [*factors, root, root]
