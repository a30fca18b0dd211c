"""Proving each obligation in turn: by one identity if possible, else by cases, with ever more effort."""

import itertools
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact, Sign, at, every, leaves, signs_in
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Polynomial, constant, multiply, subtract
from qifproof.checker.proofs import Citation, Have, Multiple, Product, Proof, Replace
from qifproof.checker.rules import assuming
from qifproof.checker.sums import SAME, STATED, Term, applied, factors_in, replaced, substituted
from qifproof.logic.operators import BINDERS
from qifproof.logic.statement import OBLIGATIONS, Statement
from qifproof.provers.general.columns import Program
from qifproof.provers.general.consequences import Consequences, split
from qifproof.provers.general.context import (
    Context,
    Known,
    OutOfTime,
    Shared,
    sources,
    symbols_of,
    zero_of,
)
from qifproof.provers.general.matching import as_sum, is_closed, subterms
from qifproof.provers.general.moves import unless_same
from qifproof.provers.general.rewriting import Addend, variables_of
from qifproof.provers.general.writing import proof_data


class Effort(NamedTuple):
    """The products in a case's linear program, and the depth of the splits that are guessed."""

    products: int
    splits: int


GUESS = Effort(40, 0)
EFFORTS = (
    Effort(150, 0),
    Effort(150, 1),
    Effort(700, 1),
    Effort(150, 4),
    Effort(3000, 1),
    Effort(700, 6),
    Effort(15000, 1),
)


def general_proofs(statement: Statement, seconds: float) -> list[Any]:
    """A proof for each obligation in turn. The list ends early at the first one left open."""
    families, proofs = Families(statement), []
    context = Context(Shared(families, time.monotonic() + seconds))
    goals = {index: assuming(known, fails) for index, known, fails in families.obligations()}
    squares = list(_squares(statement, len(families.symbols)))
    for axis in range(len(statement.sizes)):
        _define(context, axis)
    with suppress(OutOfTime):
        for index, step in enumerate(statement.steps):
            holds = families.holds[step.condition]
            for symbol in sorted(symbols_of(holds)):
                _define(context, symbol)
            if step.kind in OBLIGATIONS:
                proof = context.closed(_prove(context, families.fails[step.condition], squares))
                if proof is None:
                    break
                proofs.append(proof_data(proof, goals[index]))
            context.assume(holds, "equation" if step.kind == "domain" else "hypothesis")
            if step.kind == "domain":
                _terms_of_sums(context, holds)
    return proofs


def _prove(context: Context, fails: Fact, squares: Sequence[Known]) -> Proof | None:
    Consequences(context, quickly).add()
    for effort in EFFORTS:
        case = context.case(fails)
        for square in squares:
            case.add(square)
        if proof := case.closed(refute(case, effort)):
            return proof
    return None


def _define(context: Context, number: int) -> None:
    """Bring in what is known of a symbol, after those in its definition."""
    families = context.families
    symbol = families.symbols[number]
    number = symbol.detail[0] if symbol.kind in ("best", "share") else number
    if number in families.definitions and number not in context.defined:
        context.defined += (number,)
        for inner in sorted(symbols_of(families.definitions[number])):
            _define(context, inner)
        for fact in leaves([families.definitions[number]], "and"):
            unfolds = symbol.kind not in ("reciprocal", "=", ">=") and _has_own(fact, number)
            context.assume(fact, "definition" if unfolds else "equation", number)


def _has_own(fact: Fact, symbol: int) -> bool:
    factors = factors_in(sign.polynomial for sign in signs_in(fact))
    return any(factor[0] == symbol for factor in factors)


def _terms_of_sums(context: Context, domain: Fact) -> None:
    """An entry of a distribution is at most a sum that has it."""
    for fact in leaves([domain], "and"):
        for sign in signs_in(fact):
            for over, factors in map(as_sum, sign.polynomial):
                new = context.shared.constants(over)
                for x, one in zip(over, new, strict=True):
                    others = {v: c for v, c in zip(over, new, strict=True) if v != x}
                    if whole := context.signed([replaced(f, others) for f in factors], (x,)):
                        rest = whole._replace(
                            factors=(*whole.factors, unless_same(context, x, one))
                        )
                        context.deduce([rest], variables_of(fact) + new, "side")


def _squares(statement: Statement, symbols: int) -> Iterator[Known]:
    """That each square in the statement is at least 0. Multiplied out, it no longer shows."""
    families, nodes = Families(statement), statement.nodes
    pending: list[tuple[int, tuple[Term, ...]]] = [(step.condition, ()) for step in statement.steps]
    seen, roots = set(), []
    for node, indices in pending:
        if (key := (node, tuple(index[1] for index in indices))) not in seen:
            seen.add(key)
            op, args, value = nodes[node]
            inner = (
                ((STATED, int(value), -1 - len(indices)), *indices) if op in BINDERS else indices
            )
            pending += [(arg, inner) for arg in args]
            if op == "mul" and len(set(args)) < len(args):
                root = families.number(args[0], indices)
                fact = every(indices, Sign(multiply([root, root]), ">="))
                if (
                    len(root) > 1
                    and root not in roots
                    and max(symbols_of(fact), default=0) < symbols
                ):
                    roots.append(root)
                    yield Known(fact, "hypothesis", root=root)


def quickly(case: Context, helpers: Sequence[Addend]) -> Proof | None:
    return refute(case, GUESS, helpers, guessing=False)


def refute(
    case: Context, effort: Effort, helpers: Sequence[Addend] = (), *, guessing: bool = True
) -> Proof | None:
    """The facts that this derives in the case are left for the caller to close."""
    if choice := next((c for c in case.clauses if c.role == "goal" and not c.over), None):
        return split(
            case, Citation(choice.fact), lambda inner: refute(inner, effort, guessing=guessing)
        )
    _identify(case)
    Consequences(case, quickly, guessing=False).add()
    if proof := Program(case, [*_seeds(case), *helpers]).refutation(
        min(effort.products, GUESS.products * 2)
    ):
        return proof
    if not guessing:
        return None
    Consequences(case, quickly).add()
    if proof := Program(case, [*_seeds(case), *helpers]).refutation(effort.products):
        return proof
    if not effort.splits:
        return None
    less = effort._replace(splits=effort.splits - 1)
    for multiplier in _multipliers(case):
        if proof := _multiplied(case, multiplier, effort):
            return proof
    for disjunction in itertools.islice(_disjunctions(case), 1 if effort.splits > 1 else 3):
        case.done[disjunction] = None
        if proof := split(case, disjunction, lambda inner: refute(inner, less)):
            return proof
    return None


def _seeds(case: Context) -> Iterator[Addend]:
    """The goals. One about all indices is taken at those that the others mention."""
    landmarks = _landmarks(case)
    for goal in case.goals:
        for indices in itertools.islice(_instances(case, goal, landmarks), 4):
            citation = Citation(goal.fact, indices)
            yield (
                Multiple(citation, {(): 1})
                if goal.sign.relation == "="
                else Product(1, (citation,))
            )


def _closed_factors(case: Context) -> list[Term]:
    """Those of the goals, and of the terms that attain the maxima among them."""
    symbols = case.families.symbols
    polynomials = (goal.sign.polynomial for goal in case.goals if not goal.over)
    found = list(dict.fromkeys(factors_in(polynomials)))
    for factor in found:
        if is_closed(factor) and factor[0] >= 0 and (symbol := symbols[factor[0]]).arguments:
            values = dict(zip(symbol.parameters, factor[1:], strict=True))
            values |= {x: (factor[0] + 1, *factor[1:]) for x in symbol.detail}
            inner = factors_in(substituted(argument, values) for argument in symbol.arguments)
            found += [each for each in dict.fromkeys(inner) if each not in found]
    return found


def _landmarks(case: Context) -> list[Term]:
    return list(dict.fromkeys(filter(is_closed, subterms(_closed_factors(case)))))


def _instances(case: Context, known: Known, indices: Sequence[Term]) -> Iterator[tuple[Term, ...]]:
    axis_of = case.families.axis_of
    return itertools.product(
        *([i for i in indices if axis_of(i) == v[1]] or [(v[1],)] for v in known.over)
    )


def _identify(case: Context) -> None:
    """Where two indices are the same, let the goals speak of just one."""
    for same in case.goals:
        factors = list(factors_in([same.sign.polynomial]))
        if same.over or same.sign.relation != "=" or [f[0] for f in factors] != [SAME]:
            continue
        if same.sign.polynomial != subtract(applied(factors[0]), constant(1)):
            continue
        new, old = sorted(factors[0][1:], key=lambda index: (len(str(index)), index))
        for goal in case.goals:
            if (
                goal is not same
                and not goal.over
                and old in subterms(factors_in([goal.sign.polynomial]))
            ):
                result = at(goal.fact, {old: new})
                step = Replace(old, new, Citation(same.fact), Citation(goal.fact), result)
                case.establish(lambda step=step: step, Known(result, "goal"))  # type: ignore[misc]
                case.forget(goal)


def _multipliers(case: Context) -> Iterator[Polynomial]:
    """The sums and atoms that are factors of a goal's monomials, and are at least 0."""
    found = {}
    for goal in case.goals:
        for monomial in case.rules.reduced(goal.sign.polynomial) if not goal.over else ():
            for unknown in monomial if len(monomial) > 1 else ():
                if case.signed(as_sum((unknown,)).factors):
                    found[unknown,] = None
    return ({monomial: 1} for monomial in sorted(found, key=lambda m: not m[0][0])[:3])


def _multiplied(case: Context, multiplier: Polynomial, effort: Effort) -> Proof | None:
    """Refute the goals times something positive, and then the case in which that is 0."""
    positive, plain = Sign(multiplier, ">"), effort._replace(splits=0)
    inner = case.case(positive, "side")
    goals = [goal for goal in inner.goals if not goal.over and goal.sign.relation != "="]
    seeds = [Product(1, (Citation(positive), goal.generic)) for goal in goals]
    if not (proof := Program(inner, seeds).refutation(effort.products)):
        return None
    if positive not in sources(proof):
        return proof
    zero = case.case(positive.negation)
    if not (otherwise := zero.closed(refute(zero, plain))):
        return None
    return Proof([Have(positive, (), otherwise, positive), *proof.steps], proof.last)


def _disjunctions(case: Context) -> Iterator[Citation]:
    """The statement's own; then those that define the goal's atoms; then those for all indices."""
    stated = [clause for clause in case.clauses if clause.owner is None]
    found = [Citation(clause.fact) for clause in stated if not clause.over]
    for factor in filter(is_closed, _closed_factors(case)):
        if factor[0] != SAME and case.families.symbols[factor[0]].kind == "reciprocal":
            factor = zero_of(case.families, factor)
        owner = case.families.axis_of(factor[1]) if factor[0] == SAME else factor[0]
        own = (c for c in case.clauses if c.owner == owner and len(c.over) == len(factor) - 1)
        found += [
            Citation(clause.fact, factor[1:])
            for clause in own
            if case.rules.reduced(applied(factor))
        ]
    for clause in stated:
        instances = _instances(case, clause, _landmarks(case)) if clause.over else ()
        found += [Citation(clause.fact, indices) for indices in itertools.islice(instances, 4)]
    found += [
        Citation(c.fact)
        for c in case.clauses
        if c.owner is not None and not c.over and c.owner < len(case.families.statement.sizes)
    ]
    return (citation for citation in dict.fromkeys(found) if citation not in case.done)
