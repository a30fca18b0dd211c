"""Facts that often hold and often help, each tried with little effort: mostly signs and zeros."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from qifproof.checker.facts import Fact, Sign, body_of, every, leaves, variables_of
from qifproof.checker.families import Symbol
from qifproof.checker.polynomials import Monomial, multiply, subtract
from qifproof.checker.proofs import Citation, Have, Multiple, Product, Proof
from qifproof.checker.sums import Term, applied, replaced, substituted
from qifproof.provers.general.atoms import (
    unless_same,
    with_their_parts,
    zero_of,
)
from qifproof.provers.general.consequences import compute
from qifproof.provers.general.context import Context, by_cases, is_strict
from qifproof.provers.general.knowledge import Known, Role
from qifproof.provers.general.matching import as_sum, matches, product_of
from qifproof.provers.general.rewriting import Addend, cited, scaled

# Refutes a case that has a goal, given some addends that may help, with this many products.
Refuter = Callable[[Context, Sequence[Addend], int], Proof | None]
# Those addends, from the new indices and the case whose first goal is that the claim fails there.
Helper = Callable[[dict[Term, Term], Context], Iterable[Addend]]
# Its place in the order, what it is about, and the work, which says whether that is settled.
Task = tuple[tuple[int, int], object, Callable[[], bool]]


QUICK, _FOR_A_LEMMA = 40, 300


class Guesses:
    def __init__(self, context: Context, refute: Refuter) -> None:
        self._context, self._refute, self._symbols = context, refute, context.families.symbols
        self._added = False

    def add(self, *, retry: bool) -> bool:
        """Inner atoms come first, as they help with the outer ones. True if anything was found.

        Those that failed before are tried again if `retry`.
        """
        self._context.failed = self._failed = set() if retry else set(self._context.failed)
        compute(self._context)
        while task := min(self._open_tasks(), key=lambda task: task[0], default=None):
            _, key, work = task
            if work():
                self._context.done.add(key)
            else:
                self._failed.add(key)
            compute(self._context)
        return self._added

    def _open_tasks(self) -> Iterator[Task]:
        context, last = self._context, len(self._symbols)
        tasks: list[Task] = [
            *(
                ((k.last_symbol, 0), ("zero", k), partial(self._vanishing, k))
                for k in (*context.signs, *context.equations)
            ),
            *(
                ((c.last_symbol, 1), c, partial(self._of_clause, c))
                for c in context.clauses
                if c.owner is None
            ),
            *(((s, 2), ("twin", s), partial(self._twin, s)) for s in context.defined),
            *(((s, 3), s, partial(self._of_symbol, s)) for s in context.defined),
            *(
                ((last, 0), ("narrow", c), partial(self._narrow, c))
                for c in context.choices_in(
                    with_their_parts(context.families, context.goal_factors()), ("=", ">=")
                )
            ),
        ]
        return (
            task for task in tasks if task[1] not in context.done and task[1] not in self._failed
        )

    def _vanishing(self, known: Known) -> bool:
        """Where terms that are at least 0 have a sum of at most 0, each is 0."""
        context, polynomial = self._context, known.sign.polynomial
        if known not in context.equations:
            polynomial = context.rules.reduced(polynomial)
        signs = {coefficient > 0 for coefficient in polynomial.values()}
        if signs not in {"=": [{True}, {False}], ">=": [{False}], ">": []}[known.sign.relation]:
            return True
        if () in polynomial or not all(context.signed(as_sum(m).factors) for m in polynomial):
            return () in polynomial
        for monomial in polynomial:
            self._each_term_vanishes(known, monomial)
        return True

    def _each_term_vanishes(self, known: Known, monomial: Monomial) -> None:
        context, (bound, factors) = self._context, as_sum(monomial)
        positive = [f for f in factors if (one := context.signed([f])) and is_strict(one)]
        term = product_of(f for f in factors if f not in positive)
        if not context.rules.reduced(term) or len(positive) == len(factors):
            return

        def helper(values: dict[Term, Term], case: Context) -> list[Addend]:
            outer = {v: values[v] for v in known.over}
            others = context.signed([replaced(f, values) for f in positive])
            assert others
            fact = Citation(known.fact, tuple(outer.values()))
            addends: list[Addend] = [
                Multiple(fact, {(): 1}) if known.sign.relation == "=" else Product(1, (fact,)),
                Product(1, (case.goals[0].generic, *others.factors)),
            ]
            for place, x in enumerate(bound):
                fixed = outer | {v: values[v] for v in bound[:place]}
                rest = context.signed([replaced(f, fixed) for f in factors], bound[place:])
                assert rest
                addends.append(
                    rest._replace(
                        factors=(*rest.factors, unless_same(context.families, x, values[x]))
                    )
                )
            return addends

        if vanishing := self._guess(Sign(term, "="), known.over + bound, "equation", helper):
            self._unless_zero(vanishing)
            self._within_its_support(vanishing)

    def _within_its_support(self, vanishing: Known) -> None:
        """If q·c = 0, and a hypothesis says that p is 0 unless q is positive, then p·c = 0."""
        context, term = self._context, as_sum(*vanishing.sign.polynomial)

        def helper(values: dict[Term, Term], case: Context) -> Iterator[Addend]:
            goals = [goal.generic for goal in case.goals if goal.sign.relation == ">"]
            yield Product(1, tuple(goals))

        for clause in [c for c in context.clauses if c.owner is None and c.over]:
            parts = leaves([body_of(clause.fact)], "or")
            signs = [part for part in parts if isinstance(part, Sign) and len(part.polynomial) == 1]
            if len(signs) < len(parts):
                continue
            strict, others = (
                {m for sign in signs if (sign.relation == ">") == wanted for m in sign.polynomial}
                for wanted in (True, False)
            )
            if len(strict) != 1 or len(others) != 1:
                continue
            for match in matches(min(strict), clause.over, term, context.families.axis_of):
                first = tuple(match.values[v] for v in clause.over if v in match.values)
                if len({*first} & {*vanishing.over}) == len(clause.over):
                    rest = (f for place, f in enumerate(term.factors) if place not in match.places)
                    claim = multiply(
                        [substituted({min(others): 1}, match.values), product_of(rest)]
                    )
                    over = (*first, *(v for v in vanishing.over if v not in first))
                    if context.rules.reduced(claim):
                        self._guess(Sign(claim, "="), over, "equation", helper, clause)

    def _unless_zero(self, vanishing: Known) -> None:
        """If a·b = 0, then a is 0 unless the divisor b is. Rewriting would not show that."""
        context, term = self._context, as_sum(*vanishing.sign.polynomial)
        for number in context.defined:
            kind, parameters, divisors, _, _ = self._symbols[number]
            if kind == "reciprocal" and len(divisors[0]) == 1:
                for values, *_ in matches(
                    min(divisors[0]), parameters, term, context.families.axis_of
                ):
                    reciprocal = applied((number, *(values[each] for each in parameters)))
                    context.deduce(
                        [Multiple(vanishing.generic, reciprocal)], vanishing.over, "equation"
                    )

    def _twin(self, number: int) -> bool:
        """A maximum is an earlier one, if rewriting makes their terms the same."""
        symbol, reduced = self._symbols[number], self._context.rules.reduced

        def essence(each: Symbol) -> Symbol:
            return each._replace(arguments=tuple(map(reduced, each.arguments)))

        earlier = (s for s in self._context.defined if s < number)
        twins = (s for s in earlier if essence(self._symbols[s]) == essence(symbol))
        if symbol.kind.startswith(("max", "min")) and (twin := next(twins, None)) is not None:
            one, other = (applied((s, *symbol.parameters)) for s in (number, twin))
            self._guess(Sign(subtract(one, other), "="), symbol.parameters, "equation")
        return True

    def _of_symbol(self, number: int) -> bool:
        kind, over, *_ = self._symbols[number]
        if kind.startswith(("max", "min")):
            return bool(self._guess(Sign(applied((number, *over)), ">="), over, "definition"))
        return kind != "reciprocal" or self._of_reciprocal(number)

    def _of_reciprocal(self, number: int) -> bool:
        """The sign of its divisor, and so its own. It is settled once that is strict."""
        context, (_, over, (divisor,), _, _) = self._context, self._symbols[number]
        value = applied((number, *over))

        def helper(values: dict[Term, Term], case: Context) -> list[Addend]:
            fact = Citation(context.divisors[number].fact, tuple(values.values()))
            square = Product(1, (fact,), (substituted(value, values),))
            return [square, Product(1, (case.goals[0].generic, fact))]

        for relation, times in (">", 1), (">=", 1), (">", -1):
            if relation == ">=" and number in context.divisors:
                break
            if known := self._guess(Sign(scaled(divisor, times), relation), over, "rare"):
                context.divisors = context.divisors | {number: known}
                if relation == ">":
                    zero = applied(zero_of(context.families, (number, *over)))
                    self._guess(Sign(zero, "="), over, "equation", helper)
                self._guess(Sign(scaled(value, times), relation), over, "definition", helper)
                return relation == ">"
        return False

    def _of_clause(self, clause: Known) -> bool:
        """An alternative that always holds; or one, times a weight that is 0 unless it does."""
        if not clause.over:
            return self._narrow(clause.generic)
        *guards, last = leaves([body_of(clause.fact)], "or")

        def claims(alternative: Fact) -> list[tuple[Any, tuple[Term, ...]]]:
            parts = leaves([alternative], "and")
            return [(body_of(part), clause.over + variables_of(part)) for part in parts]

        for alternative in last, *guards[: len(guards) == 1]:
            # A lemma that is used also says that its terms are defined, which is seldom needed.
            signs = [(sign, over) for sign, over in claims(alternative) if isinstance(sign, Sign)]
            if signs and all(self._guess(*each, "hypothesis", clause=clause) for each in signs):
                if len(signs) == len(claims(alternative)):
                    self._context.clauses.remove(clause)
                return True
        if len(guards) == 1 and isinstance(guards[0], Sign):
            for sign, over in claims(last):
                if isinstance(sign, Sign):
                    self._weighted(clause, guards[0], sign, over)
        return True

    def _weighted(self, clause: Known, guard: Sign, sign: Sign, over: tuple[Term, ...]) -> None:
        """From "p ≥ 0 or q ≥ 0", that −p·q ≥ 0 if p is never positive; and the like."""
        weights = (Sign(scaled(guard.polynomial, times), ">=") for times in (-1, 1))
        if not (
            weight := next(filter(None, (self._guess(w, over, "rare") for w in weights)), None)
        ):
            return
        at_over = dict(zip(weight.constants, over, strict=True))
        factor = Citation(weight.fact, tuple(at_over[variable] for variable in weight.over))
        claim = multiply([cited(factor).polynomial, sign.polynomial])

        def helper(values: dict[Term, Term], case: Context) -> Iterator[Addend]:
            times = factor._replace(indices=tuple(values[index] for index in factor.indices))
            inner = tuple(values[variable] for variable in over[len(clause.over) :])
            for goal in case.goals:
                fact = Citation(goal.fact, inner[: len(goal.over)])
                if len(goal.over) <= len(inner) and goal.sign.relation == "=":
                    yield Multiple(fact, cited(times).polynomial)
                    yield Multiple(fact, substituted(sign.polynomial, values))
                elif len(goal.over) <= len(inner):
                    yield Product(1, (times, fact))

        relation = "=" if sign.relation == "=" else ">="
        self._guess(Sign(claim, relation), over, "hypothesis", helper, clause)

    def _narrow(self, choice: Citation) -> bool:
        """Refute all alternatives but one, as with the hypotheses of a lemma that is used."""
        context, alternatives = self._context, leaves([cited(choice)], "or")
        refuted, left = list[tuple[Fact, Proof | None]](), list[Fact]()
        for alternative in alternatives:
            # Whether a used lemma applies is a side question. Whether a divisor is 0 is not.
            own = context.is_definition(choice)
            case = (context if own else context.without_goals()).branch(choice, alternative)
            proof = (
                None
                if alternative is alternatives[-1] and not left
                else self._refute(case, (), QUICK if own else _FOR_A_LEMMA)
            )
            refuted.append((alternative, proof))
            left += [alternative] * (proof is None)
            if len(left) > 1:
                return False
        context.narrow(choice, refuted)
        self._added = True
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
        context, new = self._context, self._context.shared.constants(over)
        values = dict(zip(over, new, strict=True))
        claim = Sign(substituted(claim.polynomial, values), claim.relation)

        products = _FOR_A_LEMMA if clause and not helper else QUICK

        def refute(case: Context) -> Proof | None:
            return self._refute(case, list(helper(values, case)) if helper else (), products)

        def against(denial: Fact) -> Proof | None:
            case = context.without_goals().case(denial)
            if not clause:
                return refute(case)
            choice = Citation(clause.fact, new[: len(clause.over)])
            return by_cases(choice, lambda each: refute(case.branch(choice, each)))

        denial = claim.negation
        proof = by_cases(Citation(denial), against) if claim.relation == "=" else against(denial)
        if proof is None:
            return None
        result, self._added = every(new, claim), True
        return context.establish(
            partial(Have, claim, new, proof, result), Known(result, role, constants=new)
        )
