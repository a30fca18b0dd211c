"""One comparison of entropies, as a chain with a reason on each line.

The right side less the left is a sum of multiples of facts. The chain adds the informations that
are not negative, rearranges by the chain rule, and then applies what is known.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.kernel.feasibility import Solution, solve
from qifproof.lemmas.domains import Independence
from qifproof.lemmas.marginals import places_in
from qifproof.notation import random_variables
from qifproof.notation.layout import Layout, Line, row, sentence, words
from qifproof.notation.pieces import sign_of
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, reason, united
from qifproof.notation.shannon import forms
from qifproof.notation.shannon.conditions import Condition, Conditions
from qifproof.notation.shannon.forms import ONE, Base, Form, Unknown, combined
from qifproof.notation.shannon.inequalities import Inequalities
from qifproof.notation.shannon.sums import Key, Side, Sum, added, constants_in, form_of

# Among more facts than these, no time is spent on finding one that can be spared.
_MOST_TO_SPARE = 8
_BY_DEFINITION, _CHAIN_RULE = sentence("by definition"), sentence("by the chain rule")


class Known(NamedTuple):
    condition: Condition
    grounds: Grounds


class _Fact(NamedTuple):
    """0 is so related to the `gap`. One of Shannon's inequalities has a `quantity` for grounds."""

    op: str
    gap: Sum
    grounds: Grounds = ()
    quantity: Independence | None = None


class _Link(NamedTuple):
    op: str
    terms: Sum
    reason: Layout


Weighted = list[tuple[Fraction, _Fact]]


def since(clause: Layout) -> Grounds:
    return (Ground(Kind.DOMAIN, lambda: clause),)


class Chains:
    """If `full`, the chain rule is spelled out. `printed` are the terms in the chains so far."""

    def __init__(self, conditions: Conditions, inequalities: Inequalities, full: bool) -> None:
        self._sums, self._full = conditions.sums, full
        self.bases = list(conditions.bases) or [None]
        self.printed: dict[Key, None] = {}
        self._basic = [
            _Fact("le", self._sums.quantity(quantity, base).terms, quantity=quantity)
            for base in self.bases
            for quantity in inequalities.quantities
        ]
        for variables in inequalities.bounded:
            self._basic += self._size_bounds(variables, conditions)

    def _size_bounds(self, variables: int, conditions: Conditions) -> Iterator[_Fact]:
        sums, sizes = self._sums, conditions.marginals.factors(places_in(variables))
        names = random_variables.of_set(variables, sums.symbols)
        name = names.layout if names.members[1:] else names.members[0]
        grounds = since(row(name, words(" has "), sums.count(sizes).layout, words(" values")))
        for base in self.bases:
            entropy = sums.quantity(Independence(variables, variables), base).terms
            yield _Fact("le", added((1, sums.log_of_size(sizes, base)), (-1, entropy)), grounds)

    def _facts(self, known: Sequence[Known]) -> Iterator[_Fact]:
        for condition, grounds in known:
            if condition.op not in ("le", "lt", "eq"):
                continue
            if condition.quantity:
                for base in self.bases:
                    yield _Fact("eq", self._sums.quantity(condition.quantity, base).terms, grounds)
                continue
            left, right = condition.sides
            yield _Fact(condition.op, gap := added((1, right.terms), (-1, left.terms)), grounds)
            for base in self.bases:
                if converted := self._in_base(gap, base):
                    yield _Fact(condition.op, converted, grounds)

    def _in_base(self, gap: Sum, base: Base) -> Sum | None:
        """A comparison of entropies in one base holds in any other."""
        form = form_of(gap)
        own = forms.base_of(form)
        if own == base or any((each.kind, each.base) != ("entropy", own) for each in form):
            return None
        for sign in 1, -1:
            if quantity := forms.as_quantity(combined((sign, form))):
                return added((sign, self._sums.quantity(quantity, base).terms))
        whole = frozenset(forms.in_base(form, base).items())
        return self._sums.in_joint_entropies({whole: Fraction(1)})

    def chain(self, left: Side, op: str, right: Side, known: Sequence[Known]) -> list[Line] | None:
        """That the sides are so related. An equation gets one only if it follows from equations."""
        gap, given = form_of(added((1, right.terms), (-1, left.terms))), list(self._facts(known))
        if op == "eq":
            choices = [[], [fact for fact in given if fact.op == "eq"]]
        else:
            choices = [[], given, [*given, *self._basic]]
        for facts in choices:
            weighted = _fewest(gap, op, facts)
            if weighted is not None and (links := self._links(left, op, right, weighted)):
                return self._lines(left, links, right)
        return None

    def _links(self, left: Side, op: str, right: Side, weighted: Weighted) -> list[_Link] | None:
        basic = [(times, fact) for times, fact in weighted if fact.quantity]
        others = [(times, fact) for times, fact in weighted if not fact.quantity]
        raised = added((1, left.terms), *((times, fact.gap) for times, fact in basic))
        gaps = added(*((times, fact.gap) for times, fact in others))
        before = added((1, right.terms), (-1, gaps))
        # Constants are compared last, so the rearranged sum keeps those that it had.
        rearranged = added((1, before), (-1, constants_in(before)), (1, constants_in(raised)))
        applied = added((1, rearranged), (1, gaps))
        rest = form_of(added((1, right.terms), (-1, applied)))
        if form_of(raised) != form_of(rearranged) or not all(each.is_constant for each in rest):
            return None
        sign, relation = forms.sign_of_constant(rest), _weakest([fact.op for _, fact in others])
        if sign < 0 or (op == "eq" and sign) or (op == "lt" and not sign and relation != "lt"):
            return None
        links = [_Link("le", raised, _not_negative(basic))] if basic else []
        if raised != rearranged:
            links += self._rearranging(raised, rearranged, is_alone=not weighted)
        if others:
            links.append(_Link(relation, applied, reason(united(f.grounds for _, f in others))))
        if applied != right.terms:
            links.append(_Link("lt" if sign else "eq", right.terms, sentence("by arithmetic")))
        return links or [_Link("eq", right.terms, _BY_DEFINITION)]

    def _rearranging(self, start: Sum, end: Sum, is_alone: bool) -> list[_Link]:
        """If that is all there is to prove, to cite the chain rule would beg the question."""
        if not (is_alone or self._full):
            return [_Link("eq", end, _CHAIN_RULE)]
        expanded = self._sums.in_joint_entropies(start)
        steps = [end] if expanded in (start, end) else [expanded, end]
        return [_Link("eq", terms, _BY_DEFINITION) for terms in steps]

    def _lines(self, left: Side, links: Sequence[_Link], right: Side) -> list[Line]:
        lines: list[Line] = []
        self.printed |= dict.fromkeys(left.terms)
        for link in links:
            side = right if link is links[-1] else self._sums.side(link.terms)
            start = [] if lines else [left.piece.layout]
            lines.append(Line("", row(*start, sign_of(link.op), side.piece.layout), 0, link.reason))
            self.printed |= dict.fromkeys(link.terms)
        return lines


def _weakest(relations: Sequence[str]) -> str:
    """How 0 is related to the sum of gaps to which it is so related."""
    return next((op for op in ("lt", "le") if op in relations), "eq")


def _not_negative(basic: Weighted) -> Layout:
    quantities = (fact.quantity for _, fact in basic if fact.quantity)
    nouns = sorted({"entropy" if each.left == each.right else "information" for each in quantities})
    return sentence(f"as {' and '.join(nouns)} {'are' if nouns[1:] else 'is'} not negative")


def _fewest(gap: Form, op: str, facts: Sequence[_Fact]) -> Weighted | None:
    """Multiples of the facts that give the gap. None of them can be spared, if they are few."""
    found = _multiples(gap, op, facts)
    if found and len(found) <= _MOST_TO_SPARE:
        for _, spared in list(found):
            rest = [fact for _, fact in found if fact is not spared]
            if len(rest) < len(found) and (fewer := _multiples(gap, op, rest)) is not None:
                found = fewer
    return found


def _multiples(gap: Form, op: str, facts: Sequence[_Fact]) -> Weighted | None:
    """They give the gap, or leave a constant of it that seems not to be negative."""
    signed = [(sign, fact) for fact in facts for sign in ((1, -1) if fact.op == "eq" else (1,))]
    columns = [combined((sign, form_of(fact.gap))) for sign, fact in signed]
    strict = [place for place, (_, fact) in enumerate(signed) if fact.op == "lt"]
    if op != "eq":
        strict.append(len(columns))
        columns.append({ONE: Fraction(1)})
    # The last unknown scales the gap, so that the strict facts of a strict goal can weigh 1.
    scale = len(columns)
    rows: dict[Unknown, dict[int, Fraction]] = {}
    for place, form in enumerate([*columns, combined((-1, gap))]):
        for unknown, coefficient in form.items():
            entries = rows.setdefault(ONE if unknown.is_constant else unknown, {})
            value = coefficient * forms.near(unknown) if unknown.is_constant else coefficient
            entries[place] = entries.get(place, 0) + value
    weighing = dict.fromkeys(strict if op == "lt" else [scale], Fraction(1))
    found = solve([*((entries, Fraction(0)) for entries in rows.values()), (weighing, Fraction(1))])
    if not isinstance(found, Solution) or not found.values.get(scale):
        return None
    values = found.values
    return [
        (sign * values[place] / values[scale], fact)
        for place, (sign, fact) in enumerate(signed)
        if values.get(place)
    ]
