"""Proving a condition that is already known, by a small tableau with no arithmetic.

Once each obligation has been cited as a lemma, this is all that is left of its proof.
"""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.checker.facts import (
    Fact,
    Junction,
    Sign,
    Translation,
    at,
    body_of,
    leaves,
    signs_in,
    variables_of,
)
from qifproof.checker.families import Families
from qifproof.checker.polynomials import add
from qifproof.checker.sums import (
    BOUND,
    SAME,
    Term,
    axis_of_variable,
    factors_in,
    is_variable,
    variables_in,
)
from qifproof.provers.encoding import number_data, polynomial_data
from qifproof.provers.general.rewriting import scaled
from qifproof.provers.work import Work

_MOST_SPLITS, _MOST_INSTANCES, _FEW_VARIABLES = 4, 30, 3
_WORK_FOR_A_FACT, _WORK_FOR_A_TERM = 5, 20


class _Placed(NamedTuple):
    position: int
    fact: Fact


class _Addend(NamedTuple):
    """A sign, how to cite it, and its multiple in an identity."""

    sign: Sign
    cited: Any
    times: Fraction = Fraction(1)


class _Manner(NamedTuple):
    prefers_denied_facts: bool
    goes_back: bool


_QUICK = _Manner(prefers_denied_facts=True, goes_back=False)
# A proof from the shortest and latest facts follows the derivation's steps, so it reads best.
_THOROUGH = (_QUICK._replace(prefers_denied_facts=False), _QUICK, _QUICK._replace(goes_back=True))


class Tableau:
    """For the obligations of one statement."""

    def __init__(self, translation: Translation, work: Work) -> None:
        self._families = translation if isinstance(translation, Families) else None
        self._definitions = len(leaves(translation.definitions.values(), "and"))
        self._work = work
        self._signatures: dict[Fact, frozenset[Hashable]] = {}

    def proof(
        self, known: Sequence[Fact], fails: Fact, *, thorough: bool = False
    ) -> list[Any] | None:
        """As JSON. The arguments are those that the checker lists for an obligation.

        Only if it is `thorough` does it go back on a split of a fact that it has just assumed.
        """
        self._known = defaultdict[Hashable, list[_Placed]](list)
        for position in reversed(range(len(known))):
            if position < self._definitions and not isinstance(body_of(known[position]), Sign):
                continue
            for signature in self._signatures_of(known[position]):
                self._known[signature].append(_Placed(position, known[position]))
        for manner in _THOROUGH if thorough else (_QUICK,):
            self._manner = manner
            if found := self._refute([], len(known), fails, frozenset()):
                return found
        return None

    def _signatures_of(self, fact: Fact) -> frozenset[Hashable]:
        """One for each sign in it, which other indices do not change."""
        if fact not in self._signatures:
            self._work.spend(_WORK_FOR_A_FACT)
            self._signatures[fact] = frozenset(map(self._signature, signs_in(fact)))
        return self._signatures[fact]

    def _signature(self, sign: Sign) -> Hashable:
        if not self._families:
            return frozenset(sign.polynomial)
        return frozenset(map(_outline, factors_in([sign.polynomial])))

    def _refute(
        self,
        branch: Sequence[_Placed],
        count: int,
        fact: Fact,
        split: frozenset[tuple[int, str]],
        most: int = _MOST_SPLITS,
    ) -> list[Any] | None:
        """`branch` has the facts assumed so far, and `count` is the length of the whole list.

        It splits at `most` so many known facts, and first tries with just one more.
        """
        new = [_Placed(*each) for each in enumerate(leaves([fact], "and"), count)]
        branch, count = [*branch, *new], count + len(new)
        self._work.spend(_WORK_FOR_A_FACT * len(new) * len(branch))
        for own in new:
            if isinstance(body_of(own.fact), Sign) and (identity := self._clash(own, branch)):
                return [identity]
        first = branch[0].position if branch else count
        known_splits = sum(position < first for position, _ in split)
        for limit in dict.fromkeys([min(known_splits + 1, most), most]):
            for disjunction, cited in self._disjunctions(new, branch):
                key = disjunction.position, repr(cited)
                if key in split or (disjunction.position < first and known_splits >= limit):
                    continue
                alternatives, is_new = leaves([disjunction.fact], "or"), disjunction in new
                if not is_new and any(_is_among(each, branch) for each in alternatives):
                    continue  # That case would be no further on.
                further = split | {key}, most if is_new else limit
                proofs = (self._refute(branch, count, each, *further) for each in alternatives)
                each = list(itertools.takewhile(bool, proofs))
                if len(each) == len(alternatives):
                    return [{"cases": cited, "each": each}]
                if is_new and not self._manner.goes_back:
                    return None  # Each case has all that the whole has, so another seldom helps.
        return None

    def _related(self, own: _Placed, branch: Sequence[_Placed]) -> Iterator[_Placed]:
        """The other facts that have a sign like one of its own."""
        signatures = self._signatures_of(own.fact)
        yield from (e for e in branch if e is not own and signatures & self._signatures_of(e.fact))
        known = {each for signature in signatures for each in self._known.get(signature, ())}
        in_branch = frozenset().union(*(self._signatures_of(each.fact) for each in branch))

        def rank(each: _Placed) -> tuple[int, int, int]:
            """A fact that the branch denies has no sign that is foreign to it."""
            its = self._signatures_of(each.fact)
            foreign = len(its - in_branch) if self._manner.prefers_denied_facts else 0
            return foreign, len(its), -each.position

        yield from sorted(known, key=rank)

    def _disjunctions(
        self, new: Sequence[_Placed], branch: Sequence[_Placed]
    ) -> Iterator[tuple[_Placed, Any]]:
        """Instances that may close the branch, each with how to cite it. New ones come first."""
        earlier = frozenset().union(*(self._signatures_of(e.fact) for e in branch if e not in new))
        junctions = (own for own in new if isinstance(own.fact, Junction))
        for own in sorted(junctions, key=lambda e: earlier.isdisjoint(self._signatures_of(e.fact))):
            yield own, own.position
        for own in new:
            for other in self._related(own, branch):
                for one, beside in (other, own), (own, other):
                    if isinstance(body_of(one.fact), Junction) and (
                        one is other or variables_of(one.fact)
                    ):
                        facts = [beside.fact, *(each.fact for each in branch)]
                        for fact, cited in self._instances(one, facts):
                            if self._shares_a_sign(fact, beside.fact):
                                yield _Placed(one.position, fact), cited

    def _shares_a_sign(self, disjunction: Fact, other: Fact) -> bool:
        """A rough test, which a fact about all indices always passes."""
        if any(variables_of(part) for part in _parts([disjunction, other])):
            return True
        theirs = {frozenset(sign.polynomial) for sign in signs_in(other)}
        return any(frozenset(sign.polynomial) in theirs for sign in signs_in(disjunction))

    def _instances(self, own: _Placed, beside: Iterable[Fact]) -> Iterator[tuple[Any, Any]]:
        """The fact at the indices that these mention, each with how to cite it."""
        over = variables_of(own.fact)
        if not over:
            yield own.fact, own.position
            return
        assert self._families
        polynomials = (sign.polynomial for fact in beside for sign in signs_in(fact))
        factors = list(dict.fromkeys(factors_in(polynomials)))
        pending = [index for factor in factors for index in factor[1:]]
        for index in pending:
            pending += () if is_variable(index) else index[1:]
        indices = [index for index in dict.fromkeys(pending) if not variables_in(index)]
        options = []
        for axis in map(axis_of_variable, over):
            options.append([i for i in indices if self._families.axis_of(i) == axis] or [(axis,)])
        choices = list(itertools.islice(itertools.product(*options), _MOST_INSTANCES + 1))
        if len(choices) > _MOST_INSTANCES or len(over) > _FEW_VARIABLES:
            choices = list(dict.fromkeys(_matches(over, own.fact, factors))) or choices
        for choice in choices[:_MOST_INSTANCES]:
            self._work.spend(_WORK_FOR_A_TERM * sum(len(s.polynomial) for s in signs_in(own.fact)))
            fact = at(body_of(own.fact), dict(zip(over, choice, strict=True)))
            yield fact, [own.position, *map(_index_data, choice)]

    def _clash(self, own: _Placed, branch: Sequence[_Placed]) -> dict[str, Any] | None:
        """An identity in which the sign is false by itself, or contradicts one other."""
        if isinstance(own.fact, Sign) and own.fact.polynomial.keys() <= {()}:
            return self._identity([_Addend(own.fact, own.position)])
        for other in self._related(own, branch):
            if isinstance(body_of(other.fact), Sign):
                for ours, cited in self._instances(own, [other.fact]):
                    for theirs, its_cited in self._instances(other, [ours]):
                        if identity := self._opposed(ours, cited, theirs, its_cited):
                            return identity
        return None

    def _opposed(
        self, ours: Sign, cited: Any, theirs: Sign, its_cited: Any
    ) -> dict[str, Any] | None:
        monomial = next((each for each in ours.polynomial if each), None)
        if monomial is None or monomial not in theirs.polynomial:
            return None
        times = -Fraction(ours.polynomial[monomial]) / theirs.polynomial[monomial]
        return self._identity([_Addend(ours, cited), _Addend(theirs, its_cited, times)])

    def _identity(self, addends: Sequence[_Addend]) -> dict[str, Any] | None:
        """If these, or their opposites, sum to a constant that they cannot be."""
        total = add(scaled(each.sign.polynomial, each.times) for each in addends)
        if total.keys() - {()}:
            return None
        constant = Fraction(total.get((), 0))
        equations = [each for each in addends if each.sign.relation == "="]
        signs = [each for each in addends if each.sign.relation != "="]
        if not constant and all(each.sign.relation != ">" for each in signs):
            return None
        for side in 1, -1:
            products = [(side * each.times, [each.cited]) for each in signs]
            products += [(-side * constant, [])] if constant else []
            if all(weight > 0 for weight, _ in products):
                multiples = [[each.cited, self._constant(side * each.times)] for each in equations]
                identity = {
                    "identity": [[number_data(weight), cited] for weight, cited in products]
                }
                return identity | ({"modulo": multiples} if multiples else {})
        return None

    def _constant(self, value: Fraction) -> Any:
        return [[number_data(value), []]] if self._families else polynomial_data({(): value})


def _is_among(fact: Fact, branch: Sequence[_Placed]) -> bool:
    signs = (each.fact for each in branch if isinstance(each.fact, Sign))
    return isinstance(fact, Sign) and any(
        (sign.polynomial, sign.relation) == (fact.polynomial, fact.relation) for sign in signs
    )


def _is_bound(index: Term) -> bool:
    return any(variable[0] == BOUND for variable in variables_in(index))


def _outline(factor: Term) -> Hashable:
    """Its symbol, and which of its indices are summed over. That tells marginals apart."""
    symbol, *indices = factor
    return symbol if symbol == SAME else (symbol, *map(_is_bound, indices))


def _matches(over: Sequence[Term], fact: Fact, factors: Sequence[Term]) -> Iterator[Any]:
    """Indices for the variables, at which a factor of the fact that has them all is among these."""
    for own in dict.fromkeys(factors_in(sign.polynomial for sign in signs_in(fact))):
        if all(variable in own for variable in over):
            for other in factors:
                if _outline(other) == _outline(own):
                    choice = tuple(other[own.index(variable)] for variable in over)
                    yield from () if any(map(variables_in, choice)) else [choice]


def _parts(facts: Iterable[Fact]) -> Iterator[Fact]:
    for fact in facts:
        yield fact
        yield from () if isinstance(fact, Sign) else _parts(fact.parts)


def _index_data(index: Term) -> list[Any]:
    return [index[0], *map(_index_data, index[1:])]
