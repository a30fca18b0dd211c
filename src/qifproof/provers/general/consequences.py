"""What follows from the facts whatever the goal: signs, sums, and quotients cleared.

Most are computed, and get a proof only if one is cited. The others are guesses, which `prove` tries
with little effort.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from qifproof.checker.facts import Fact, Sign, every, leaves
from qifproof.checker.polynomials import Monomial, Polynomial, multiply
from qifproof.checker.proofs import Cases, Citation, Have, Multiple, Product, Proof
from qifproof.checker.sums import SAME, Term, applied, factors_in, replaced, substituted, summed
from qifproof.provers.general.context import Context, Known, Role, is_strict, zero_of
from qifproof.provers.general.matching import (
    as_sum,
    is_closed,
    product_of,
)
from qifproof.provers.general.moves import unless_same
from qifproof.provers.general.rewriting import (
    Addend,
    body_of,
    expanded,
    scaled,
    variables_of,
)

# Refutes a case that has a goal, given some addends that may help.
Refuter = Callable[[Context, Sequence[Addend]], Proof | None]
# From the new indices and the fact that the claim fails at them.
Helper = Callable[[dict[Term, Term], Product], Sequence[Addend]]
_MOST_DIVISORS = 4


class Consequences:
    """Adds them to a context. Without `guessing`, only those that are computed."""

    def __init__(self, context: Context, refute: Refuter, *, guessing: bool = True) -> None:
        self._context, self._refute, self._guessing = context, refute, guessing
        self._symbols, self._constants = context.families.symbols, context.shared.constants
        self._failed: set[object] = set()

    def add(self) -> None:
        """Inner atoms come first, since what is known of them helps with the outer ones."""
        while task := min(self._open_tasks(), key=lambda task: task[0], default=None):
            _, key, work = task
            if work():
                self._context.done.setdefault(key, None)
            else:
                self._failed.add(key)

    def _open_tasks(self) -> Iterator[tuple[tuple[int, int], object, Callable[[], bool]]]:
        context = self._context
        for known in (
            *context.signs,
            *context.clauses * self._guessing,
            *context.equations * self._guessing,
        ):
            if known not in context.done and known not in self._failed:
                is_sign = isinstance(known.sign, Sign)
                if is_sign or known.owner is None:
                    work = self._of_sign if is_sign else self._of_clause
                    yield (known.last_symbol, not is_sign), known, partial(work, known)
        for symbol in context.defined if self._guessing else ():
            if symbol not in context.done and symbol not in self._failed:
                yield (symbol, 2), symbol, partial(self._of_symbol, symbol)

    def _of_sign(self, known: Known) -> bool:
        if known in self._context.equations:
            return self._vanishing(known, known.sign.polynomial)
        if not known.root:
            self._summed(known)
            self._flattened(known)
        # Whether these succeed depends on signs, which may be found later.
        return known.root is not None or all(
            [
                self._cleared(known),
                self._vanishing(known, self._context.rules.reduced(known.sign.polynomial)),
            ]
        )

    def _scaled(self, known: Known, by: Product) -> Addend:
        """The fact times the product, and summed as that is."""
        if known.sign.relation == "=":
            return Multiple(known.generic, expanded(by._replace(over=())), by.over)
        return by._replace(factors=(*by.factors, known.generic))

    def _role(self, known: Known) -> Role:
        return known.role if known.role in ("goal", "side") else "hypothesis"

    def _summed(self, known: Known) -> None:
        """Over an index, where that simplifies: V ≥ π[x] gives n·V ≥ 1."""
        rules = self._context.rules
        if len(rules.reduced(known.sign.polynomial)) < 2 and known.role != "goal":
            return
        for variable in known.over:
            plain = Multiple(known.generic, {(): 1}, (variable,))
            total = summed(rules.reduced(known.sign.polynomial), [variable])
            if rules.reduced(total) != total or known.role == "goal":
                others = tuple(v for v in known.over if v != variable)
                addend = self._scaled(known, Product(1, (), (), plain.over))
                role = "goal" if known.role == "goal" else "side"
                self._context.deduce([addend], others, role)

    def _flattened(self, known: Known) -> None:
        """A maximum of maxima is at least each of their terms."""
        if known.owner is None or known.sign.relation != ">=":
            return
        addends, over = [Product(1, (known.generic,))], known.over
        for monomial, coefficient in known.sign.polynomial.items():
            bound, factors = as_sum(monomial)
            if (
                not bound
                and len(factors) == 1
                and (symbol := factors[0][0]) not in (known.owner, SAME)
            ):
                inner = self._symbols[symbol]
                if inner.kind == ("max_over" if coefficient < 0 else "min_over"):
                    new = self._constants(inner.detail)
                    values = dict(
                        zip(
                            (*inner.parameters, *inner.detail), (*factors[0][1:], *new), strict=True
                        )
                    )
                    fact = leaves([self._context.families.definitions[symbol]], "and")[0]
                    citation = Citation(fact, tuple(values[v] for v in variables_of(fact)))
                    addends.append(Product(abs(coefficient), (citation,)))
                    over += new
        if len(addends) > 1:
            self._context.deduce(addends, over, "hypothesis", known.owner)

    def _cleared(self, known: Known) -> bool:
        """The fact times the divisor of a quotient in it. True if there is no more to clear."""
        polynomial = self._context.rules.reduced(known.sign.polynomial)
        reciprocals = [
            factor
            for factor in factors_in([polynomial])
            if factor[0] >= 0
            and self._symbols[factor[0]].kind == "reciprocal"
            and is_closed(factor)
        ]
        if not reciprocals or len(polynomial) < 2 or known.cleared >= _MOST_DIVISORS:
            return True
        symbol, *indices = max(reciprocals)
        if known.owner == symbol:
            return True
        if not (divisor := self._context.done.get(("divisor", symbol))):
            return False
        product = Product(1, (Citation(divisor.fact, tuple(indices)),))
        new = self._context.deduce(
            [self._scaled(known, product)], known.over, self._role(known), cleared=known.cleared + 1
        )
        if new and is_strict(product) and (known.role == "goal" or known.cleared):
            self._context.forget(known)
        return True

    def _vanishing(self, known: Known, polynomial: Polynomial) -> bool:
        """Where terms that are at least 0 have a sum of at most 0, each is 0."""
        signs = {coefficient > 0 for coefficient in polynomial.values()}
        if len(signs) != 1 or () in polynomial or known.sign.relation == ">":
            return True
        if known.sign.relation == ">=" and True in signs:
            return True
        if not self._guessing or not all(
            self._context.signed(as_sum(m).factors) for m in polynomial
        ):
            return False
        for monomial in polynomial:
            self._each_term_vanishes(known, monomial)
        return True

    def _each_term_vanishes(self, known: Known, monomial: Monomial) -> None:
        context, (bound, factors) = self._context, as_sum(monomial)
        positive = [f for f in factors if (one := context.signed([f])) and is_strict(one)]
        term = product_of(f for f in factors if f not in positive)
        if not context.rules.reduced(term) or len(positive) == len(factors):
            return

        def helper(values: dict[Term, Term], denial: Product) -> list[Addend]:
            outer = {v: values[v] for v in known.over}
            whole = context.signed([replaced(f, outer) for f in factors], bound)
            others = context.signed([replaced(f, values) for f in positive])
            assert whole and others
            fact = Citation(known.fact, tuple(outer.values()))
            addends: list[Addend] = [
                Multiple(fact, {(): 1}) if known.sign.relation == "=" else Product(1, (fact,)),
                denial._replace(factors=denial.factors + others.factors),
            ]
            for place, x in enumerate(bound):
                fixed = outer | {v: values[v] for v in bound[:place]}
                rest = context.signed([replaced(f, fixed) for f in factors], bound[place:])
                assert rest
                addends.append(
                    rest._replace(factors=(*rest.factors, unless_same(context, x, values[x])))
                )
            return addends

        self._guess(Sign(term, "="), known.over + bound, "equation", helper)

    def _of_symbol(self, number: int) -> bool:
        symbol = self._symbols[number]
        value, over = applied((number, *symbol.parameters)), symbol.parameters
        if symbol.kind.startswith(("max", "min")):
            return bool(self._guess(Sign(value, ">="), over, "hypothesis"))
        if symbol.kind == "reciprocal":
            return self._of_reciprocal(number)
        return True

    def _of_reciprocal(self, number: int) -> bool:
        """The sign of its divisor, and so its own."""
        context, symbol = self._context, self._symbols[number]
        value, over = applied((number, *symbol.parameters)), symbol.parameters
        for relation, times in (">", 1), (">=", 1), (">", -1):
            if relation == ">=" and ("divisor", number) in context.done:
                break
            claim = Sign(scaled(symbol.arguments[0], times), relation)
            if divisor := self._guess(claim, over, "side"):
                context.done["divisor", number] = divisor

                def helper(
                    values: dict[Term, Term], denial: Product, divisor: Known = divisor
                ) -> list[Addend]:
                    fact = Citation(divisor.fact, tuple(values.values()))
                    square = Product(1, (fact,), (substituted(value, values),))
                    return [square, denial._replace(factors=(*denial.factors, fact))]

                if relation == ">":
                    zero = applied(zero_of(context.families, (number, *over)))
                    self._guess(Sign(zero, "="), over, "equation", helper)
                self._guess(Sign(scaled(value, times), relation), over, "hypothesis", helper)
                return relation == ">"
        return False

    def _of_clause(self, clause: Known) -> bool:
        alternatives = leaves([body_of(clause.fact)], "or")
        if not clause.over:
            return self._narrow(clause, alternatives)
        *guards, last = alternatives
        for alternative in last, *guards[::-1][: len(guards) == 1]:
            claims = [(body_of(f), variables_of(f)) for f in leaves([alternative], "and")]
            signs = [(sign, inner) for sign, inner in claims if isinstance(sign, Sign)]
            if signs and all(
                self._guess(s, clause.over + o, self._role(clause), clause=clause) for s, o in signs
            ):
                return True
        if len(guards) == 1 and isinstance(guard := guards[0], Sign):
            # A clause "p ≥ 0 or B" gives −p·B, if p is never positive.
            for fact in leaves([last], "and"):
                if isinstance(sign := body_of(fact), Sign):
                    relation = "=" if sign.relation == "=" else ">="
                    for times in -1, 1:
                        weighted = multiply([scaled(guard.polynomial, times), sign.polynomial])
                        over = clause.over + variables_of(fact)
                        if self._guess(
                            Sign(weighted, relation), over, self._role(clause), clause=clause
                        ):
                            break
        return True

    def _narrow(self, clause: Known, alternatives: Sequence[Fact]) -> bool:
        """Refute all alternatives but one, as with the hypotheses of a lemma that is used."""
        refuted, left = {}, list[Fact]()
        for alternative in alternatives:
            case = self._context.without_goals().case(alternative)
            case.clauses.remove(clause)
            is_last = alternative is alternatives[-1] and not left
            if not is_last and (proof := case.closed(self._refute(case, ()))):
                refuted[alternative] = proof
            elif left:
                return False
            else:
                left.append(alternative)
        if left:
            self._context.narrow(clause, left[0], refuted)
        return True

    def _guess(
        self,
        claim: Sign,
        over: tuple[Term, ...],
        role: Role,
        helper: Helper | None = None,
        clause: Known | None = None,
    ) -> Known | None:
        """Try to prove the claim for all indices; by the cases of the clause, if one is given."""
        values = dict(zip(over, self._constants(over), strict=True))
        new, context = tuple(values.values()), self._context
        claim = Sign(substituted(claim.polynomial, values), claim.relation)

        def against(denial: Fact) -> Proof | None:
            case = context.without_goals().case(denial)
            if clause:
                instance = Citation(clause.fact, new[: len(clause.over)])
                return split(case, instance, lambda inner: self._refute(inner, ()))
            addends = helper(values, Product(1, (Citation(denial),))) if helper else ()
            return case.closed(self._refute(case, addends))

        proof = (
            by_cases(Citation(claim.negation), against)
            if claim.relation == "="
            else against(claim.negation)
        )
        if proof is None:
            return None
        result = every(new, claim)
        return context.establish(lambda: Have(claim, new, proof, result), Known(result, role))


def by_cases(disjunction: Citation, refute: Callable[[Fact], Proof | None]) -> Proof | None:
    each = []
    for alternative in leaves([disjunction.fact], "or"):
        if (proof := refute(alternative)) is None:
            return None
        each.append((alternative, proof))
    return Proof([], Cases(disjunction, each))


def split(
    context: Context, disjunction: Citation, refute: Callable[[Context], Proof | None]
) -> Proof | None:
    def in_case(alternative: Fact) -> Proof | None:
        case = context.case(alternative)
        case.clauses = [clause for clause in case.clauses if clause.fact is not disjunction.fact]
        return case.closed(refute(case))

    return by_cases(disjunction, in_case)
