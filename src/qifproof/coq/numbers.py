"""Normal forms of numbers, each with its proof. Two terms with one normal form are equal.

A normal form is a polynomial in atoms whose own arguments are normal. Definitions are unfolded,
sums over fixed sizes are written out, and a minimum or an absolute value becomes a maximum.
"""

from collections.abc import Iterator
from functools import reduce

from qifproof.checker.polynomials import Polynomial, add
from qifproof.coq import maxima
from qifproof.coq.algebra import (
    Addend,
    by_linearity,
    by_ring,
    constant_inverse,
    expanded,
    ring,
    times,
    weight,
    written,
)
from qifproof.coq.conditions import DISAGREE, Conditions
from qifproof.coq.indices import index_rewrites
from qifproof.coq.scripts import Lemma, Proof, Rewrite, congruence, equation_lemma, under
from qifproof.coq.terms import (
    FALSE,
    RING,
    TRUE,
    ZERO,
    Term,
    Unexportable,
    bind,
    made_term,
    number,
    over_pairs,
    sort_of,
    term,
    unfolded,
    unrolled,
)
from qifproof.logic.functions import ABBREVIATIONS
from qifproof.logic.operators import OPERATORS

# Atoms that are normal as they stand.
_OPAQUE = ("name", "symbol", "variable", "share", "coefficient")


class Numbers:
    """Normalizes numbers. A number may branch on a condition, which `conditions` normalizes."""

    def __init__(self) -> None:
        self.conditions = Conditions(self)
        self._with_normal_atoms: dict[Term, Rewrite] = {}
        self._normal: dict[Term, Rewrite] = {}

    def polynomial(self, whole: Term) -> Polynomial:
        """The normal form as a polynomial, with no proof."""
        return expanded(self._normalize_atoms(whole).term)

    def normal(self, whole: Term) -> Rewrite:
        if whole not in self._normal:
            rewrite = self._normalize_atoms(whole)
            result = written(expanded(rewrite.term))
            if rewrite.term is not result:
                rewrite = Rewrite(result, _equal_via(whole, result, rewrite, Rewrite(result)))
            self._normal[whole] = rewrite
        return self._normal[whole]

    def equal(self, one: Term, other: Term) -> Proof | None:
        """A proof that the two are equal, if they have the same normal form."""
        if expanded(one) == expanded(other):
            return by_ring(one, other).equation
        if self.polynomial(one) != self.polynomial(other):
            return None
        return _equal_via(one, other, self._normalize_atoms(one), self._normalize_atoms(other))

    def equation(self, one: Term, other: Term) -> Proof:
        """As `equal`, for two terms without whose equality the export fails."""
        proof = self.equal(one, other)
        if proof is None:
            raise Unexportable(DISAGREE)
        return proof

    def positive(self, whole: Term) -> Proof | None:
        """A proof that the term is positive, if its normal form is such a constant."""
        polynomial = self.polynomial(whole)
        value = polynomial.get((), 0)
        if len(polynomial) > 1 or value <= 0:
            return None
        return "as_gt", weight(value).proof, self.equation(number(value), whole)

    def zero(self, whole: Term) -> Proof | None:
        """A proof that the term is 0, if its normal form is."""
        return None if self.polynomial(whole) else self.equal(whole, ZERO)

    def _normalize_atoms(self, whole: Term) -> Rewrite:
        """Puts each atom in normal form, and leaves the arithmetic around the atoms as it is."""
        if whole not in self._with_normal_atoms:
            if whole.op in RING:
                rewrite = congruence(whole, [self._normalize_atoms(arg) for arg in whole.args])
            else:
                rewrite = self._normalize_atom(whole)
            self._with_normal_atoms[whole] = rewrite
        return self._with_normal_atoms[whole]

    def _normalize_atom(self, atom: Term) -> Rewrite:
        rewrite = Rewrite(atom)
        while rewrite.term.op not in RING and (step := self._next_step(rewrite.term)):
            rewrite = rewrite.then(step)
        if rewrite.term.op in RING:
            rewrite = rewrite.then(self.normal(rewrite.term))
        if rewrite.proof is None:
            return rewrite
        return Rewrite(rewrite.term, equation_lemma(atom, rewrite))

    def _next_step(self, atom: Term) -> Rewrite | None:
        """A step towards the atom's normal form, or None if it is normal."""
        if atom in self._with_normal_atoms:
            rewrite = self._with_normal_atoms[atom]
            return None if rewrite.term is atom else rewrite
        return next((step for step in self.steps(atom) if step.term is not atom), None)

    def steps(self, atom: Term) -> Iterator[Rewrite]:
        """The rewrite rules for an atom. The first that changes it is taken."""
        op, args = atom.op, atom.args
        match op:
            case "call":
                yield Rewrite(unfolded(atom))
            case "shared":
                yield Rewrite(args[0])
            case _ if op in ABBREVIATIONS:
                yield Rewrite(ABBREVIATIONS[op].definition.built(made_term, args))
            case "abs":
                yield Rewrite(term("max", args[0], term("neg", args[0])), ("abs_as_max", args[0]))
            case "min":
                yield maxima.minimum_as_maximum(atom)
            case "max":
                yield maxima.with_leaves(atom, self.normal)
                yield maxima.simplified(atom, self.positive)
            case "at":
                if args[0].op == "call":
                    yield Rewrite(term("at", unfolded(args[0]), *args[1:]))
                yield from index_rewrites(atom, self.normal)
            case "apply":
                function, point = args[0], self.normal(args[1])
                yield point.in_context("eq1", function, term(op, function, point.term))
            case "where":
                yield from self._steps_of_branch(atom)
            case "sum_over" | "max_over" | "min_over":
                yield from self._steps_of_binder(atom)
            case "supremum" | "infimum":
                yield from self.written_out(atom)
                variable, members = args
                same = self.conditions.canonical(members)
                proof = f"eq_{op}", under([variable], same.equivalence)
                yield Rewrite(bind(op, [variable], same.term), proof)
            case "real_of":
                yield from _real_of(args[0])
            case _ if op not in _OPAQUE:
                yield congruence(atom, [self.normal(arg) for arg in args])
                yield from _division_by_constant(atom)

    def written_out(self, binder: Term) -> Iterator[Rewrite]:
        """A quantifier or an extremum over a domain stays one, but for finite_domains.py."""
        return iter(())

    def _steps_of_branch(self, where: Term) -> Iterator[Rewrite]:
        original, then, otherwise = where.args
        condition = self.conditions.canonical(original)
        if condition.term in (TRUE, FALSE):
            decided = congruence(where, [condition, Rewrite(then), Rewrite(otherwise)])
            if condition.term is TRUE:
                yield decided.then(Rewrite(then, ("where_true", then, otherwise)))
            else:
                yield decided.then(Rewrite(otherwise, ("where_false", then, otherwise)))
        yield congruence(where, [condition, self.normal(then), self.normal(otherwise)])

    def _steps_of_binder(self, binder: Term) -> Iterator[Rewrite]:
        variable, body = binder.args
        size = sort_of(variable)
        if size.op == "pairs":
            yield Rewrite(over_pairs(binder))
        if size.op == "fixed":
            op, parts = OPERATORS[binder.op].unrolled, unrolled(binder)
            yield Rewrite(reduce(lambda rest, part: term(op, part, rest), reversed(parts)))
        yield congruence(binder, [self.normal(body)])
        if binder.op == "sum_over":
            addends = _addends(body, variable)
            if [addend.summand for addend in addends] != [body]:
                yield by_linearity([variable], body, addends)


def _equal_via(one: Term, other: Term, left: Rewrite, right: Rewrite) -> Lemma:
    """That two terms are equal, since they were rewritten to the same polynomial."""
    tactic = ring(left.term, right.term, "via", left.equation, right.equation)
    return Lemma(term("eq", one, other), [tactic])


def _addends(body: Term, variable: Term) -> list[Addend]:
    """The body's monomials, collected by their factors that depend on the variable."""
    coefficients: dict[Term, list[Polynomial]] = {}
    for monomial, c in expanded(body).items():
        summand = times(atom for atom in monomial if variable in atom.free)
        independent = tuple(atom for atom in monomial if variable not in atom.free)
        coefficients.setdefault(summand, []).append({independent: c})
    return [Addend(written(add(parts)), summand) for summand, parts in coefficients.items()]


def _real_of(count: Term) -> Iterator[Rewrite]:
    """With the constant taken out of a nat."""
    if count.op == "natural":
        constant, digits = number(count.label), str(count.label)
        if count.args:
            result = term("add", constant, term("real_of", *count.args))
            yield Rewrite(result, ("real_of_sum", digits, *count.args))
        else:
            yield Rewrite(constant, ("INR_IZR_INZ", digits))


def _division_by_constant(atom: Term) -> Iterator[Rewrite]:
    if atom.op == "ratio":
        top, bottom, if_zero = atom.args
        if bottom.op == "const":
            is_zero = term("eq", bottom, ZERO)
            yield Rewrite(term("where", is_zero, if_zero, term("div", top, bottom)))
    elif atom.op == "div":
        top, bottom = atom.args
        if bottom.op == "const" and bottom is not ZERO:
            inverse = constant_inverse(bottom)
            yield Rewrite(term("mul", top, inverse.term), ("divided_by", top, inverse.proof))
