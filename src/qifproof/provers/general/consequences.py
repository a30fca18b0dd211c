"""What follows from a fact by computation: it summed, cleared of quotients, or unfolded.

Each consequence gets its proof only if it is cited.
"""

from functools import partial

from qifproof.checker.facts import at
from qifproof.checker.polynomials import Polynomial, constant, subtract
from qifproof.checker.proofs import Citation, Multiple, Product, Replace
from qifproof.checker.sums import SAME, Term, applied, factors_in, indices_of, summed, symbol_of
from qifproof.provers.general.context import Context, is_strict
from qifproof.provers.general.knowledge import Known, Role
from qifproof.provers.general.matching import as_sum, is_closed, product_of, subterms
from qifproof.provers.general.rewriting import Addend, expanded, scaled
from qifproof.provers.general.symbols import (
    arguments_of,
    bounds_its_terms,
    instance,
    is_attained,
    kind_of,
    unless_same,
)

_MOST_DIVISORS = 4


def add_consequences(context: Context) -> None:
    """Add the consequences of each fact that is new, and those that a new sign allows."""
    has_cleared = True
    while has_cleared:
        while known := next((k for k in context.signs if k not in context.done.computed), None):
            context.done.computed.add(known)
            if not known.root and known.role != "rare":
                _add_sums(context, known)
                _flatten_extremes(context, known)
            if known.role == "goal" and not known.over:
                _identify_indices(context, known)
                _unfold_extremes(context, known)
        has_cleared = False
        for known in list(context.signs):
            if _clear_a_divisor(context, known):
                has_cleared = True


def _times(known: Known, by: Product) -> Addend:
    """The fact times the product, and summed as that is."""
    if known.sign.relation == "=":
        return Multiple(known.citation, expanded(by._replace(over=())), by.over)
    return by._replace(factors=(*by.factors, known.citation))


def _add_sums(context: Context, known: Known) -> None:
    """Sum a fact over an index, and over all its values but one, where such sums simplify.

    V ≥ π[x] gives n·V ≥ 1, and π[x] ≥ 0 gives 1 − π[x] ≥ 0.
    """
    polynomial = context.rules.reduced(known.sign.polynomial)

    def simplifies(*variables: Term) -> bool:
        total = summed(polynomial, variables)
        return context.rules.reduced(total) != total or _deltas(total) < _deltas(polynomial)

    is_of_a_distribution = len(polynomial) == 1 and simplifies(*known.over)
    if known.role == "side":
        return
    role: Role = "goal" if known.role == "goal" else "side"
    for variable in known.over:
        if known.role == "goal" or is_of_a_distribution or simplifies(variable):
            others = tuple(other for other in known.over if other != variable)
            over_all = Product(1, (), over=(variable,))
            context.deduce([_times(known, over_all)], others, role, known.owner)
            if known.sign.relation != "=":
                [one] = context.shared.eigenvariables([variable])
                but_one = over_all._replace(factors=(unless_same(context.families, variable, one),))
                context.deduce([_times(known, but_one)], (*others, one), "side", known.owner)


def _deltas(polynomial: Polynomial) -> int:
    """How many factors [i = j] the polynomial has."""
    return sum(symbol_of(factor) == SAME for factor in factors_in([polynomial]))


def _flatten_extremes(context: Context, known: Known) -> None:
    """A maximum of maxima is at least each of their terms."""
    if known.owner is None or known.sign.relation != ">=" or known.role == "side":
        return
    families = context.families
    addends, over = [Product(1, (known.citation,))], known.over
    for monomial, coefficient in known.sign.polynomial.items():
        factor = as_sum(monomial).lone_factor
        if factor is None or symbol_of(factor) == known.owner:
            continue
        if kind_of(families, factor) == ("max_over" if coefficient < 0 else "min_over"):
            inner = families.symbols[symbol_of(factor)]
            [variable], [new] = inner.detail, context.shared.eigenvariables(inner.detail)
            values = arguments_of(inner, factor) | {variable: new}
            bound = instance(bounds_its_terms(families, symbol_of(factor)), values)
            addends.append(Product(abs(coefficient), (bound,)))
            over += (new,)
    if len(addends) > 1 and context.deduce(addends, over, "definition", known.owner):
        context.demote(known)


def _unfold_extremes(context: Context, goal: Known) -> None:
    """Where a maximum must be shown small, put the term that attains it into the goal."""
    if goal.sign.relation == "=" or goal not in context.signs:
        return
    families, polynomial = context.families, context.rules.reduced(goal.sign.polynomial)
    extremes = _extremes_to_unfold(context, polynomial)
    addends: list[Addend] = [Product(1, (goal.citation,))]
    for monomial, coefficient in polynomial.items():
        term = as_sum(monomial)
        for place, factor in enumerate(term.factors):
            if (number := symbol_of(factor)) in extremes:
                values = arguments_of(families.symbols[number], factor)
                attained = instance(is_attained(families, number), values)
                rest = product_of(term.factors_outside([place]))
                multiplier = scaled(rest, min(coefficient, -coefficient))
                addends.append(Multiple(attained, multiplier, term.over))
                break
    if extremes and context.deduce(addends, (), "goal", cleared=goal.cleared):
        context.demote(goal)


def _extremes_to_unfold(context: Context, goal: Polynomial) -> set[int]:
    """The maxima that are only in positive terms, and the minima only in negative ones."""
    positive = [f for monomial, c in goal.items() if c > 0 for f in as_sum(monomial).factors]
    negative = [f for monomial, c in goal.items() if c < 0 for f in as_sum(monomial).factors]
    maxima = {symbol_of(f) for f in positive if kind_of(context.families, f) == "max_over"}
    minima = {symbol_of(f) for f in negative if kind_of(context.families, f) == "min_over"}
    found = maxima.difference(map(symbol_of, negative))
    found |= minima.difference(map(symbol_of, positive))
    # What a hypothesis says of a maximum would be lost on the term that attains it.
    for known in context.signs:
        if known.is_stated and known.role != "goal" and len(known.sign.polynomial) > 1:
            found -= known.symbols
    return found


def _identify_indices(context: Context, same: Known) -> None:
    """Where a goal says that two indices are the same, let the others speak of just the simpler."""
    factors = list(factors_in([same.sign.polynomial]))
    if same.sign.relation != "=" or list(map(symbol_of, factors)) != [SAME]:
        return
    [delta] = factors
    if same.sign.polynomial != subtract(applied(delta), constant(1)):
        return
    new, old = sorted(indices_of(delta), key=lambda index: (len(list(subterms([index]))), index))
    for goal in context.goals:
        indices = subterms(factors_in([goal.sign.polynomial]))
        if goal is not same and not goal.over and old in indices:
            result = at(goal.fact, {old: new})
            step = partial(Replace, old, new, same.citation, goal.citation, result)
            context.establish(step, Known(result, "goal"))
            context.demote(goal)


def _clear_a_divisor(context: Context, known: Known) -> bool:
    """Multiply a fact by a divisor in it whose sign is known, and say if the result is new."""
    gives_a_value = known.owner is not None and known.sign.relation == "="
    if gives_a_value or known.root or known.role == "rare" or known.cleared >= _MOST_DIVISORS:
        return False
    if known.symbols.isdisjoint(context.divisors):
        return False
    polynomial = context.rules.reduced(known.sign.polynomial)
    if len(polynomial) < 2:
        return False
    factors = factors_in([polynomial])
    reciprocals = {f for f in factors if symbol_of(f) in context.divisors and is_closed(f)}
    for reciprocal in sorted(reciprocals, reverse=True):
        divisor = context.divisors[symbol_of(reciprocal)]
        product = Product(1, (Citation(divisor.fact, indices_of(reciprocal)),))
        weakens = known.sign.relation != ">=" and not is_strict(product)
        if known.role == "goal" and not known.over and weakens:
            continue
        if (known, divisor) in context.done.cleared:
            return False
        context.done.cleared.add((known, divisor))
        role = "hypothesis" if known.role == "equation" else known.role
        addends = [_times(known, product)]
        new = context.deduce(addends, known.over, role, known.owner, known.cleared + 1)
        if new and is_strict(product) and (known.role == "goal" or known.cleared):
            context.demote(known)
        return new is not None
    return False
