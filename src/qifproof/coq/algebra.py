"""Terms as polynomials in their atoms, with proofs of identities and of signs.

An atom is a subterm whose operator is not one of a ring.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply, subtract
from qifproof.coq.scripts import Lemma, Proof, Rewrite, Script, Tactic, fold_left, listing
from qifproof.coq.terms import ONE, RING, ZERO, Term, bind, number, term

_LONG_FORMULA = 6  # A repeated subterm of this length gets a `let`.


class Inverse(NamedTuple):
    """The inverse of a constant, and the proof that their product is 1."""

    term: Term
    proof: Proof


class Addend(NamedTuple):
    """coefficient · summand, under a sum whose indices do not occur in the coefficient."""

    coefficient: Term
    summand: Term


@lru_cache(maxsize=50_000)
def expanded(whole: Term) -> Polynomial:
    """The term multiplied out, as a polynomial whose unknowns are its atoms."""
    if whole.op not in RING:
        return {(whole,): 1}
    parts = list(map(expanded, whole.args))
    match whole.op:
        case "const":
            return constant(whole.label)
        case "add":
            return add(parts)
        case "mul":
            return multiply(parts)
        case "pow":
            return multiply(parts * whole.label)
        case "sub":
            return subtract(*parts)
    return subtract({}, *parts)


def times(factors: Iterable[Term]) -> Term:
    operands = list(factors)
    return term("mul", *operands) if operands else ONE


def plus(addends: Iterable[Term]) -> Term:
    operands = list(addends)
    return term("add", *operands) if operands else ZERO


def scaled(coefficient: Number, product: Term) -> Term:
    if coefficient == 1:
        return product
    if product is ONE:
        return number(coefficient)
    return term("mul", number(coefficient), product)


def written(polynomial: Polynomial) -> Term:
    """A polynomial in atoms as a term. Equal polynomials give the same term."""
    return plus(scaled(polynomial[monomial], times(monomial)) for monomial in sorted(polynomial))


class _Reifier:
    """Writes terms as the syntax trees of theory/signs.v, in which each atom is a number."""

    def __init__(self, roots: Iterable[Term]) -> None:
        self.atoms: dict[Term, int] = {}
        self.lets: list[Proof] = []
        self._names: dict[Term, str] = {}
        self._uses = Counter[Term]()
        for root in roots:
            self._count(root)

    def _count(self, part: Term) -> None:
        self._uses[part] += 1
        if part.op in RING and self._uses[part] == 1:
            for arg in part.args:
                self._count(arg)

    def reified(self, part: Term) -> Proof:
        op, label = part.op, part.label
        if op not in RING:
            return f"(x_ {self.atoms.setdefault(part, len(self.atoms) + 1)})"
        if op == "const":
            numerator = f"({label.numerator})" if label < 0 else label.numerator
            return f"(q_ {numerator} {label.denominator})"
        if part in self._names:
            return self._names[part]
        operands = [self.reified(arg) for arg in part.args]
        if op == "pow":
            operands.append(str(label))
        tree = ("neg_", *operands) if op == "neg" else fold_left(f"{op}_", operands)
        if self._uses[part] < 2 or part.length < _LONG_FORMULA:
            return tree
        name = self._names[part] = f"f_{len(self._names)}"
        self.lets += ["let", name, ":=", tree, "in"]
        return name


def ring(one: Term, other: Term, *rule: Proof) -> Tactic:
    """Proves by reflection that two terms are equal as polynomials.

    That is the goal, or else the last premise of `rule`, which comes with its other arguments.
    """
    reifier = _Reifier([one, other])
    sides = reifier.reified(one), reifier.reified(other)
    proof: Proof = (*reifier.lets, "cancels", listing(reifier.atoms), *sides, "_")
    if rule:
        proof = (*rule, proof)
    return "refine", proof, "; computed"


def by_ring(one: Term, other: Term) -> Rewrite:
    """From one term to another that is the same polynomial."""
    if one is other:
        return Rewrite(other)
    return Rewrite(other, Lemma(term("eq", one, other), [ring(one, other)]))


def constant_inverse(divisor: Term) -> Inverse:
    """Of a constant that is not 0."""
    inverse = number(1 / Fraction(divisor.label))
    return Inverse(inverse, by_ring(term("mul", divisor, inverse), ONE).equation)


def by_linearity(over: Sequence[Term], body: Term, addends: Sequence[Addend]) -> Rewrite:
    """The sum of a body that equals the addends' total, as Σ coefficient · (sum of summand)."""
    if not addends:
        addends = [Addend(ZERO, ONE)]
    result = plus(term("mul", a.coefficient, bind("sum_over", over, a.summand)) for a in addends)
    of_addend: Proof = "out_right", "out_here"
    gathered = fold_left("out_both", [of_addend for _ in addends])
    script: Script = [("refine", ("peel", "out_here", gathered, "_"), "; intro", x) for x in over]
    script.append(ring(body, plus(term("mul", a.coefficient, a.summand) for a in addends)))
    return Rewrite(result, Lemma(term("eq", bind("sum_over", over, body), result), script))


class Signed(NamedTuple):
    """A term with the proof that it is at least 0, or above 0 if `strict`."""

    term: Term
    proof: Proof
    strict: bool = False

    @property
    def weak(self) -> Proof:
        """The proof that it is at least 0."""
        return ("weak", self.proof) if self.strict else self.proof

    def rewritten(self, rewrite: Rewrite) -> "Signed":
        if rewrite.proof is None:
            return self._replace(term=rewrite.term)
        rule = "as_gt" if self.strict else "as_ge"
        return Signed(rewrite.term, (rule, self.proof, rewrite.proof), self.strict)


def weight(value: Number) -> Signed:
    """A positive constant."""
    numerator, denominator = Fraction(value).as_integer_ratio()
    return Signed(number(value), ("weight", str(numerator), str(denominator)), strict=True)


def product_of(factors: Sequence[Signed]) -> Signed:
    strict = all(factor.strict for factor in factors)
    if strict:
        proof = fold_left("times_gt", (factor.proof for factor in factors))
    else:
        proof = fold_left("times_ge", (factor.weak for factor in factors))
    return Signed(times(factor.term for factor in factors), proof, strict)


def sum_of(addends: Sequence[Signed]) -> Signed:
    """A balanced sum, so that Coq infers less. A positive addend goes first, for `plus_gt`."""
    ordered = sorted(addends, key=lambda addend: not addend.strict)
    if len(ordered) == 1:
        return ordered[0]
    middle = len(ordered) // 2
    left, right = sum_of(ordered[:middle]), sum_of(ordered[middle:])
    proof = "plus_gt" if left.strict else "plus_ge", left.proof, right.weak
    return Signed(term("add", left.term, right.term), proof, left.strict)
