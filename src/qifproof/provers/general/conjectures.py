"""Facts that often hold and often help, each tried with little effort: mostly signs and zeros."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact, Sign, body_of, leaves, variables_of
from qifproof.checker.families import Symbol
from qifproof.checker.polynomials import multiply, subtract
from qifproof.checker.proofs import Citation, Multiple, Product
from qifproof.checker.sums import Term, applied, substituted
from qifproof.provers.general.consequences import add_consequences
from qifproof.provers.general.context import Context, Topic
from qifproof.provers.general.knowledge import Known
from qifproof.provers.general.matching import Substitution
from qifproof.provers.general.rewriting import Addend, cited, scaled
from qifproof.provers.general.side_proofs import Refuter, SideProver
from qifproof.provers.general.symbols import (
    EXTREMES,
    TRUTH_VALUES,
    divisor_is_zero,
    with_their_parts,
)
from qifproof.provers.general.zeros import find_zeros


class _Task(NamedTuple):
    """`attempt` takes the topic's subject, and says whether the topic is settled.

    `symbol` is the last one that the topic is about.
    """

    symbol: int
    topic: Topic
    attempt: Callable[[SideProver, Any], bool]


def add_conjectures(context: Context, refute: Refuter, *, retry: bool) -> bool:
    """Add the conjectures that can be proved, and say whether there were any.

    Inner symbols come first, as they help with outer ones. With `retry`, the topics that failed
    before are tried again.
    """
    prover = SideProver(context, refute)
    context.failed = set() if retry else set(context.failed)  # Other cases share the old set.
    add_consequences(context)
    while task := min(_open_tasks(context), key=attrgetter("symbol"), default=None):
        if task.attempt(prover, task.topic.subject):
            context.done.settled.add(task.topic)
        else:
            context.failed.add(task.topic)
        add_consequences(context)
    return prover.has_added


def _open_tasks(context: Context) -> Iterator[_Task]:
    """Those about one symbol are to be tried in this order."""
    closed = context.done.settled | context.failed
    for known in (*context.signs, *context.equations):
        if (topic := Topic("zeros", known)) not in closed:
            yield _Task(known.last_symbol, topic, find_zeros)
    for clause in context.clauses:
        if clause.owner is None and (topic := Topic("clause", clause)) not in closed:
            yield _Task(clause.last_symbol, topic, _simplify_clause)
    for number in context.defined:
        if (topic := Topic("duplicate", number)) not in closed:
            yield _Task(number, topic, _find_duplicate)
        if (topic := Topic("sign", number)) not in closed:
            yield _Task(number, topic, _find_sign)
    factors = with_their_parts(context.families, context.goal_factors())
    for disjunction in context.disjunctions_defining(factors, TRUTH_VALUES):
        if (topic := Topic("truth value", disjunction)) not in closed:
            yield _Task(len(context.families.symbols), topic, SideProver.narrow)


def _find_duplicate(prover: SideProver, number: int) -> bool:
    """A maximum or minimum equals an earlier one, if rewriting makes their terms the same."""
    context, symbols = prover.context, prover.context.families.symbols
    symbol = symbols[number]
    if symbol.kind not in EXTREMES:
        return True

    def rewritten(each: Symbol) -> Symbol:
        return each._replace(arguments=tuple(map(context.rules.reduced, each.arguments)))

    for earlier in context.defined:
        if earlier < number and rewritten(symbols[earlier]) == rewritten(symbol):
            one, other = (applied((each, *symbol.parameters)) for each in (number, earlier))
            prover.prove(Sign(subtract(one, other), "="), symbol.parameters, "equation")
            break
    return True


def _find_sign(prover: SideProver, number: int) -> bool:
    symbol = prover.context.families.symbols[number]
    if symbol.kind in EXTREMES:
        nonnegative = Sign(applied((number, *symbol.parameters)), ">=")
        return prover.prove(nonnegative, symbol.parameters, "definition") is not None
    if symbol.kind == "reciprocal":
        return _find_sign_of_reciprocal(prover, number)
    return True


def _find_sign_of_reciprocal(prover: SideProver, number: int) -> bool:
    """The sign of the divisor, and so of the reciprocal. That is settled once it is strict."""
    context = prover.context
    symbol = context.families.symbols[number]
    over, [divisor] = symbol.parameters, symbol.arguments
    value = applied((number, *over))

    def seeds(values: Substitution, case: Context) -> Iterator[Addend]:
        of_divisor = Citation(context.divisors[number].fact, tuple(values.values()))
        denial, *_ = case.goals
        yield Product(1, (of_divisor,), (substituted(value, values),))
        yield Product(1, (denial.citation, of_divisor))

    for relation, sign in (">", 1), (">=", 1), (">", -1):
        if relation == ">=" and number in context.divisors:
            break  # An earlier attempt proved that much.
        if known := prover.prove(Sign(scaled(divisor, sign), relation), over, "rare"):
            context.divisors = context.divisors | {number: known}  # Other cases share the old one.
            if relation == ">":
                is_zero = applied(divisor_is_zero(context.families, (number, *over)))
                prover.prove(Sign(is_zero, "="), over, "equation", seeds)
            prover.prove(Sign(scaled(value, sign), relation), over, "definition", seeds)
            return relation == ">"
    return False


def _simplify_clause(prover: SideProver, clause: Known) -> bool:
    """An alternative that always holds; or one, times a weight that is 0 unless it holds.

    A clause is read as an implication, whose conclusion comes last.
    """
    if not clause.over:
        return prover.narrow(clause.citation)
    *exceptions, conclusion = leaves([body_of(clause.fact)], "or")
    exception = exceptions[0] if len(exceptions) == 1 else None
    if _always_holds(prover, clause, conclusion):
        return True
    if exception is None or _always_holds(prover, clause, exception):
        return True
    if isinstance(exception, Sign):
        for sign, over in _signs_in(clause, conclusion):
            _prove_weighted(prover, clause, exception, sign, over)
    return True


def _signs_in(clause: Known, alternative: Fact) -> list[tuple[Sign, tuple[Term, ...]]]:
    """The conjuncts of an alternative that are signs, each with all its variables.

    A lemma that is used also has disjunctions that say its terms are defined. They seldom matter.
    """
    return [
        (body, clause.over + variables_of(part))
        for part in leaves([alternative], "and")
        if isinstance(body := body_of(part), Sign)
    ]


def _always_holds(prover: SideProver, clause: Known, alternative: Fact) -> bool:
    """Try to prove the alternative's signs. If it has nothing else, they replace the clause."""
    signs, cases = _signs_in(clause, alternative), clause.citation
    proofs = (prover.prove(sign, over, "hypothesis", clause=cases) for sign, over in signs)
    if not signs or not all(proofs):
        return False
    if len(signs) == len(leaves([alternative], "and")):
        prover.context.clauses.remove(clause)
    return True


def _prove_weighted(
    prover: SideProver, clause: Known, exception: Sign, sign: Sign, over: tuple[Term, ...]
) -> None:
    """From "p ≥ 0 or q ≥ 0", that −p·q ≥ 0 if p is never positive; and the like."""
    for times in -1, 1:
        if known := prover.prove(Sign(scaled(exception.polynomial, times), ">="), over, "rare"):
            break
    else:
        return
    own_variables = dict(zip(known.eigenvariables, over, strict=True))
    weight = Citation(known.fact, tuple(own_variables[variable] for variable in known.over))
    claim = multiply([cited(weight).polynomial, sign.polynomial])

    def seeds(values: Substitution, case: Context) -> Iterator[Addend]:
        """Each goal times the weight, and each equation among them times the sign's polynomial."""
        its_weight = weight._replace(indices=tuple(values[index] for index in weight.indices))
        inner = tuple(values[variable] for variable in over[len(clause.over) :])
        for goal in case.goals:
            if len(goal.over) > len(inner):
                continue
            fact = Citation(goal.fact, inner[: len(goal.over)])
            if goal.sign.relation == "=":
                yield Multiple(fact, cited(its_weight).polynomial)
                yield Multiple(fact, substituted(sign.polynomial, values))
            else:
                yield Product(1, (its_weight, fact))

    relation = "=" if sign.relation == "=" else ">="
    prover.prove(Sign(claim, relation), over, "hypothesis", seeds, clause.citation)
