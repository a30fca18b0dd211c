"""Terms as polynomials in their other parts, and the proofs that `ring` finishes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply, subtract
from qifproof.coq.scripts import Lemma, Proof, Rewrite, Script, listing
from qifproof.coq.terms import ONE, RING, ZERO, Term, bind, number, term

_LONG_FORMULA = 6


@lru_cache(maxsize=50_000)
def expanded(whole: Term) -> Polynomial:
    """Its unknowns are terms."""
    if whole.op not in RING:
        return {(whole,): 1}
    parts = list(map(expanded, whole.args))
    match whole.op:
        case "const":
            return constant(whole.label)
        case "add":
            return add(parts)
        case "mul" | "pow":
            return multiply(parts * whole.label if whole.op == "pow" else parts)
    return subtract(*parts) if whole.op == "sub" else subtract({}, *parts)


def times(factors: Iterable[Term]) -> Term:
    return term("mul", *each) if (each := list(factors)) else ONE


def plus(addends: Iterable[Term]) -> Term:
    return term("add", *each) if (each := list(addends)) else ZERO


def scaled(coefficient: Number, product: Term) -> Term:
    if coefficient == 1 or product is ONE:
        return product if coefficient == 1 else number(coefficient)
    return term("mul", number(coefficient), product)


def written(polynomial: Polynomial) -> Term:
    """Equal polynomials give one term."""
    return plus(scaled(polynomial[monomial], times(monomial)) for monomial in sorted(polynomial))


def ring(one: Term, other: Term, *rule: Proof) -> tuple[Proof, ...]:
    """The tactic that shows two terms equal as polynomials: the goal, or a rule's premise."""
    unknowns, names, lets = dict[Term, int](), dict[Term, str](), list[Proof]()
    uses = Counter[Term]()

    def count(part: Term) -> None:
        uses[part] += 1
        for arg in part.args if part.op in RING and uses[part] == 1 else ():
            count(arg)

    def formula(part: Term) -> Proof:
        op, label = part.op, part.label
        if op not in RING:
            return f"(x_ {unknowns.setdefault(part, len(unknowns) + 1)})"
        if op == "const":
            top = f"({label.numerator})" if label < 0 else label.numerator
            return f"(q_ {top} {label.denominator})"
        if part in names:
            return names[part]
        parts, head = [*map(formula, part.args), *[str(label)] * (op == "pow")], f"{op}_"
        whole = reduce(lambda a, b: (head, a, b), parts) if parts[1:] else (head, *parts)
        if uses[part] < 2 or part.length < _LONG_FORMULA:
            return whole
        lets.extend(["let", name := f"f_{len(names)}", ":=", whole, "in"])
        return names.setdefault(part, name)

    count(term("sub", one, other))
    sides = formula(one), formula(other)
    proof = (*lets, "cancels", listing(unknowns), *sides, "_")
    return "refine", (*rule, proof) if rule else proof, "; computed"


def by_ring(one: Term, other: Term) -> Rewrite:
    return Rewrite(
        other, None if one is other else Lemma(term("eq", one, other), [ring(one, other)])
    )


def spread(over: Sequence[Term], body: Term, addends: Sequence[tuple[Term, Term]]) -> Rewrite:
    """The sum of a body that is Σ factor·part, with the factors in front of the sums."""
    addends = addends or [(ZERO, ONE)]
    result = plus(term("mul", factor, bind("sum_over", over, part)) for factor, part in addends)
    each: Proof = "out_right", "out_here"
    gathered = reduce(lambda left, right: ("out_both", left, right), [each] * len(addends))
    script: Script = [("refine", ("peel", "out_here", gathered, "_"), "; intro", x) for x in over]
    statement = term("eq", bind("sum_over", over, body), result)
    return Rewrite(result, Lemma(statement, [*script, ring(body, plus(map(times, addends)))]))


class Signed(NamedTuple):
    """A term that is at least 0, or above it if `strict`."""

    term: Term
    proof: Proof
    strict: bool = False

    @property
    def weak(self) -> Proof:
        return ("weak", self.proof) if self.strict else self.proof

    def rewritten(self, rewrite: Rewrite) -> "Signed":
        proof = "as_gt" if self.strict else "as_ge", self.proof, rewrite.equation
        return Signed(rewrite.term, proof if rewrite.proof else self.proof, self.strict)


def weight(value: Number) -> Signed:
    top, bottom = Fraction(value).as_integer_ratio()
    return Signed(number(value), ("weight", str(top), str(bottom)), strict=True)


def product_of(factors: Sequence[Signed]) -> Signed:
    strict = all(factor.strict for factor in factors)
    rule = "times_gt" if strict else "times_ge"
    proofs = (factor.proof if strict else factor.weak for factor in factors)
    proof = reduce(lambda left, right: (rule, left, right), proofs)
    return Signed(times(factor.term for factor in factors), proof, strict)


def sum_of(addends: Sequence[Signed]) -> Signed:
    """In halves, so that Coq infers less. A positive addend goes first."""
    ordered = sorted(addends, key=lambda addend: not addend.strict)
    if len(ordered) == 1:
        return ordered[0]
    left, right = sum_of(ordered[: len(ordered) // 2]), sum_of(ordered[len(ordered) // 2 :])
    proof = "plus_gt" if left.strict else "plus_ge", left.proof, right.weak
    return Signed(term("add", left.term, right.term), proof, left.strict)
