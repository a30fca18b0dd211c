"""What follows from a fact by computation: it summed, cleared of quotients, or unfolded.

Each gets its proof only if it is cited.
"""

from functools import partial

from qifproof.checker.facts import at
from qifproof.checker.polynomials import constant, subtract
from qifproof.checker.proofs import Citation, Multiple, Product, Replace
from qifproof.checker.sums import SAME, applied, factors_in, summed
from qifproof.provers.general.atoms import definition, unless_same
from qifproof.provers.general.context import Context, is_strict
from qifproof.provers.general.knowledge import Known, Role
from qifproof.provers.general.matching import as_sum, is_closed, product_of, subterms
from qifproof.provers.general.rewriting import Addend, expanded, scaled

_MOST_DIVISORS = 4


def compute(context: Context) -> None:
    """Add the consequences of each fact that is new, and those that a new sign allows."""
    for known in iter(
        lambda: next((k for k in context.signs if k not in context.done), None), None
    ):
        context.done.add(known)
        if not known.root and known.role != "rare":
            _summed(context, known)
            _flattened(context, known)
        if known.role == "goal" and not known.over:
            _identified(context, known)
            _unfolded(context, known)
    if any([_cleared(context, known) for known in list(context.signs)]):  # noqa: C419
        compute(context)


def _times(known: Known, by: Product) -> Addend:
    """The fact times the product, and summed as that is."""
    if known.sign.relation == "=":
        return Multiple(known.generic, expanded(by._replace(over=())), by.over)
    return by._replace(factors=(*by.factors, known.generic))


def _summed(context: Context, known: Known) -> None:
    """Over an index, or over all its values but one, where such sums simplify.

    V ≥ π[x] gives n·V ≥ 1, and π[x] ≥ 0 gives 1 − π[x] ≥ 0.
    """
    polynomial = context.rules.reduced(known.sign.polynomial)

    def simplifies(*variables: object) -> bool:
        total = summed(polynomial, variables)  # type: ignore[arg-type]
        sames = [sum(f[0] == SAME for f in factors_in([p])) for p in (total, polynomial)]
        return context.rules.reduced(total) != total or sames[0] < sames[1]

    of_entry = len(polynomial) == 1 and simplifies(*known.over)
    for variable in known.over if known.role != "side" else ():
        if known.role == "goal" or of_entry or simplifies(variable):
            others, whole = (
                tuple(v for v in known.over if v != variable),
                Product(1, (), (), (variable,)),
            )
            role: Role = "goal" if known.role == "goal" else "side"
            context.deduce([_times(known, whole)], others, role, known.owner)
            if known.sign.relation != "=":
                [one] = context.shared.constants([variable])
                rest = whole._replace(factors=(unless_same(context.families, variable, one),))
                context.deduce([_times(known, rest)], (*others, one), "side", known.owner)


def _flattened(context: Context, known: Known) -> None:
    """A maximum of maxima is at least each of their terms."""
    if known.owner is None or known.sign.relation != ">=" or known.role == "side":
        return
    addends, over = [Product(1, (known.generic,))], known.over
    for monomial, coefficient in known.sign.polynomial.items():
        bound, factors = as_sum(monomial)
        if not bound and len(factors) == 1 and factors[0][0] not in (known.owner, SAME):
            number, *indices = factors[0]
            inner = context.families.symbols[number]
            if inner.kind == ("max_over" if coefficient < 0 else "min_over"):
                new = context.shared.constants(inner.detail)
                values = dict(
                    zip((*inner.parameters, *inner.detail), (*indices, *new), strict=True)
                )
                addends.append(
                    Product(abs(coefficient), (definition(context.families, number, 0, values),))
                )
                over += new
    if len(addends) > 1 and context.deduce(addends, over, "definition", known.owner):
        context.demote(known)


def _unfolded(context: Context, goal: Known) -> None:
    """The goal with the terms that attain the maxima which it needs to be small."""
    if goal.sign.relation == "=" or goal not in context.signs:
        return
    symbols, polynomial = context.families.symbols, context.rules.reduced(goal.sign.polynomial)
    ways = {(f[0], c > 0) for m, c in polynomial.items() for f in as_sum(m).factors if f[0] != SAME}
    small = {n for n, up in ways if symbols[n].kind == ("max_over" if up else "min_over")}
    unfolded = {number for number in small if {(number, True), (number, False)} - ways}
    # What a hypothesis says of a maximum is lost on the terms that attain it.
    said = (
        k.symbols
        for k in context.signs
        if k.is_stated and k.role != "goal" and len(k.sign.polynomial) > 1
    )
    unfolded = unfolded.difference(*said)
    addends: list[Addend] = [Product(1, (goal.generic,))]
    for monomial, coefficient in polynomial.items():
        over, factors = as_sum(monomial)
        for place, (number, *indices) in enumerate(factors):
            if number in unfolded:
                values = dict(zip(symbols[number].parameters, indices, strict=True))
                rest = scaled(
                    product_of(factors[:place] + factors[place + 1 :]),
                    min(coefficient, -coefficient),
                )
                addends.append(
                    Multiple(definition(context.families, number, 1, values), rest, over)
                )
                break
    if unfolded and context.deduce(addends, (), "goal", cleared=goal.cleared):
        context.demote(goal)


def _identified(context: Context, same: Known) -> None:
    """Where two indices are the same, let the goals speak of just one."""
    factors = list(factors_in([same.sign.polynomial]))
    if same.over or same.sign.relation != "=" or [factor[0] for factor in factors] != [SAME]:
        return
    if same.sign.polynomial == subtract(applied(factors[0]), constant(1)):
        new, old = sorted(factors[0][1:], key=lambda index: (len(list(subterms([index]))), index))
        for goal in context.goals:
            if (
                goal is not same
                and old in subterms(factors_in([goal.sign.polynomial]))
                and not goal.over
            ):
                result = at(goal.fact, {old: new})
                step = partial(Replace, old, new, same.generic, goal.generic, result)
                context.establish(step, Known(result, "goal"))
                context.demote(goal)


def _cleared(context: Context, known: Known) -> bool:
    """The fact times the divisor of a quotient in it, once the sign of that is known."""
    unfolds = known.owner is not None and known.sign.relation == "="
    if unfolds or known.root or known.role == "rare" or known.cleared >= _MOST_DIVISORS:
        return False
    if not known.symbols & context.divisors.keys():
        return False
    polynomial = context.rules.reduced(known.sign.polynomial)
    reciprocals = (f for f in factors_in([polynomial]) if f[0] in context.divisors and is_closed(f))
    for number, *indices in sorted(set(reciprocals), reverse=True) if len(polynomial) > 1 else ():
        divisor = context.divisors[number]
        product = Product(1, (Citation(divisor.fact, tuple(indices)),))
        weakens = known.sign.relation != ">=" and not is_strict(product)
        if known.role == "goal" and not known.over and weakens:
            continue
        if (known, divisor) in context.done:
            return False
        context.done.add((known, divisor))
        role = "hypothesis" if known.role == "equation" else known.role
        new = context.deduce(
            [_times(known, product)], known.over, role, known.owner, known.cleared + 1
        )
        if new and is_strict(product) and (known.role == "goal" or known.cleared):
            context.demote(known)
        return bool(new)
    return False
