"""The checker accepts no certificate of a false claim about every size.

Each forgery starts from the proof of a true claim, is addressed to a near miss of that claim, and
is then damaged in a few places. Most fail at several steps, so that one rule could be wrong
unnoticed. So a counterexample is also followed through the proof, to a step that has to fail.
"""

import copy
import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest
from brute_force import FAILURES, Model, Source, Witnessed, searched, trials
from forging import rejecting_rule
from general_lemmas import near_misses

from qifproof.checker import rules
from qifproof.checker.arguments import Argument
from qifproof.checker.certificate import check
from qifproof.checker.polynomials import Rejected
from qifproof.checker.proofs import Cases, Have
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data, point_data

FILE = """
@lemma(p=distributions("n"), c=channels("n", "m"), g=gains("n", "m"), h=gains("n", "n"))
def stated(p, c, g, h):
    ns, ms = c.axes
    return {}
"""
TIGHT = [
    "sum_over(ms, lambda m1: sum_over(ns, lambda n1: p[n1] * c[n1, m1])) == 1",
    "max_over(ns, lambda n1: p[n1]) "
    "<= sum_over(ms, lambda m1: max_over(ns, lambda n2: p[n2] * c[n2, m1]))",
    "sum_over(ms, lambda m1: max_over(ns, lambda n1: p[n1] * c[n1, m1])) "
    "<= max_over(ns, lambda n2: p[n2]) "
    "* sum_over(ms, lambda m2: max_over(ns, lambda n3: c[n3, m2]))",
    "max_over(ns, lambda n1: min_over(ns, lambda n2: h[n1, n2])) "
    "<= min_over(ns, lambda n3: max_over(ns, lambda n4: h[n4, n3]))",
    "for_all(ns, lambda n1: for_all(ms, lambda m1: c[n1, m1] <= 1))",
    "1 <= ns.size * max_over(ns, lambda n1: p[n1])",
    "for_all(ns, lambda n1: abs(sum_over(ns, lambda n2: h[n1, n2])) "
    "<= sum_over(ns, lambda n3: abs(h[n1, n3])))",
    "for_all(ns, lambda n1: for_all(ns, lambda n2: implies(n1 == n2, h[n1, n2] <= h[n2, n2])))",
    "implies(for_some(ns, lambda n1: for_all(ms, lambda m1: g[n1, m1] <= 0)), "
    "for_all(ms, lambda m2: for_some(ns, lambda n2: g[n2, m2] <= 0)))",
    "for_all(ms, lambda m1: sum_over(ns, lambda n1: p[n1] * g[n1, m1]) "
    "<= max_over(ns, lambda n2: g[n2, m1]))",
    "sum_over(ns, lambda n1: sum_over(ms, lambda m1: p[n1] * c[n1, m1] * c[n1, m1])) <= 1",
    "sum_over(ms, lambda m1: sum_over(ns, lambda n1: "
    "ratio(c[n1, m1], sum_over(ns, lambda n2: c[n2, m1]), if_zero=0))) <= ms.size",
    "sum_over(ns, lambda n1: h[n1, n1]) "
    "<= sum_over(ns, lambda n2: h[argmax_over(ns, lambda n3: h[n3, n2]), n2])",
]
ODD_VALUES = [0, 1, -1, "1/2", True, None, 0.0, "", "=", [], {}, [[]], [0], {"sum": [], "of": []}]


def false_variants(conclusion, draw):
    """Each one's statement, a point at which it holds, and models of two at which it fails."""
    for variant in near_misses(conclusion):
        claim = Source(FILE.format(variant)).claim
        tried = list(trials(claim, draw, 7))
        holding = [(sizes, point) for sizes, point, outcome in tried if outcome == "holds"]
        failing = [(sizes, point) for sizes, point, outcome in tried if outcome in FAILURES]
        if failing:
            # A variant that never holds has no example, but that is checked after its proofs.
            statement, (sizes, point) = trace(claim).statement, (holding or failing)[0]
            # Where the sizes differ, an index on the wrong axis can be out of range.
            failing.sort(key=lambda each: len(set(each[0])), reverse=True)
            models = [Model(Witnessed(statement), *each) for each in failing[:2]]
            yield statement, point_data(point) | {"sizes": list(sizes)}, models


@pytest.fixture(scope="module")
def forgeries():
    """A false statement, a certificate that is right but for its proofs, and counterexamples."""
    found, draw = [], random.Random(0)
    for conclusion in TIGHT:
        statement = trace(Source(FILE.format(conclusion)).claim).statement
        proofs = searched(statement, 120)
        example = {"sizes": [1, 1], "values": [1] * 4}
        certificate = certificate_data(statement, example=example, proofs=proofs)
        assert check(statement, certificate) == "proved", conclusion
        for variant, example, models in false_variants(conclusion, draw):
            found.append(
                (variant, certificate_data(variant, example=example, proofs=proofs), models)
            )
    return found


class Parts:
    """Where each kind of part is in some proofs, as lists of (container, key)."""

    def __init__(self, proofs):
        self.of = {}
        for place in range(len(proofs)):
            self._proof(proofs, place)

    def _note(self, kind, container, key):
        self.of.setdefault(kind, []).append((container, key))
        return container[key]

    def _each(self, walk, items, start=0):
        for place in range(start, len(items)):
            walk(items, place)

    def _proof(self, *place):
        self._each(self._step, self._note("proof", *place))

    def _step(self, *place):
        step = self._note("step", *place)
        walks = {"have": self._polynomial, "for": self._axes, "by": self._proof}
        walks |= {"replace": self._index, "with": self._index}
        walks |= dict.fromkeys(["since", "in", "cases"], self._citation)
        lists = {"each": self._proof, "identity": self._product, "modulo": self._multiple}
        for key in step:
            if key in lists:
                self._each(lists[key], step[key])
            elif key == "is":
                self._note("relation", step, key)
            else:
                walks[key](step, key)

    def _addend(self, *place):
        if isinstance(addend := self._note("addend", *place), list):
            return addend
        self._axes(addend, "sum")
        return addend["of"]

    def _product(self, *place):
        self._note("number", product := self._addend(*place), 0)
        self._each(self._citation, product[1])
        self._each(self._polynomial, product, 2)

    def _multiple(self, *place):
        self._citation(multiple := self._addend(*place), 0)
        self._polynomial(multiple, 1)

    def _citation(self, *place):
        if isinstance(citation := self._note("citation", *place), list):
            self._each(self._index, citation, 1)

    def _polynomial(self, *place):
        for term in self._note("polynomial", *place):
            self._note("number", term, 0)
            self._axes(term, 1)
            self._each(lambda *factor: self._index(*factor, kind="factor"), term, 2)

    def _axes(self, *place):
        self._note("axes", *place)

    def _index(self, *place, kind="index"):
        if isinstance(index := self._note(kind, *place), list):
            self._each(self._index, index, 1)


def changed(kind, value, draw):
    """Something else of this kind, which is often still well-formed."""
    if kind == "index":
        return draw.choice([0, 1, 2, [0], [1], [draw.randrange(12), value], [draw.randrange(12)]])
    if kind == "axes":
        other = [1 - axis for axis in value]
        return draw.choice([value[1:], value[:-1], value[::-1], other, [*value, 0], [1, *value]])
    if kind == "number":
        return str(Fraction(value) * draw.choice([-1, 0, 2, Fraction(99, 100)]))
    if kind == "relation":
        return draw.choice([">", ">=", "="])
    if kind in ("citation", "factor"):
        head, *indices = value if isinstance(value, list) else [value]
        beside = head if head == "=" else head + draw.choice([-2, -1, 1, 2])
        return draw.choice([[beside, *indices], [head, *indices[::-1]], [head, *indices[1:], [0]]])
    if kind == "addend":
        summed = {"sum": [draw.randrange(2)], "of": value}
        return value["of"] if isinstance(value, dict) else summed
    if kind == "step" and "have" in value:
        dropped = {key: part for key, part in value.items() if key != "for"}
        return draw.choice([dropped, value | {"for": [*value.get("for", []), draw.randrange(2)]}])
    if kind == "step" and "replace" in value:
        return value | {"replace": value["with"], "with": value["replace"]}
    if kind == "step":
        return {key: part[1:] if isinstance(part, list) else part for key, part in value.items()}
    return draw.choice([value[1:], value[::-1], value[:1] + value])


def damage(proofs, draw):
    parts = Parts(proofs).of
    for _ in range(draw.choice([1, 1, 2, 3])):
        kind = draw.choice([*parts, *(k for k in ("index", "index", "axes") if k in parts)])
        (container, key), (other, place) = draw.choices(parts[kind], k=2)
        roll, value = draw.random(), container[key]
        if roll < 0.04:
            container[key] = copy.deepcopy(draw.choice(ODD_VALUES))
            return
        container[key] = copy.deepcopy(other[place] if roll < 0.35 else changed(kind, value, draw))


def step_that_must_fail(proof, model, at):
    """All facts at hand are true in the model. So are all that this identity cites."""
    for step in proof.steps:
        if isinstance(step, Have):
            for inner in model.assignments(step.over, at):
                if not model.holds(step.claim, inner):
                    return step_that_must_fail(step.by, model, inner)
        assert model.holds(step.result, at), "a step led from true facts to a false one"
    if isinstance(last := proof.last, Cases):
        true = [by for case, by in last.each if model.holds(case, at)]
        assert true, "no case is true"
        return step_that_must_fail(true[0], model, at)
    cited = [(citation, product.over) for product in last.products for citation in product.factors]
    for citation, over in cited + [(each.equality, each.over) for each in last.multiples]:
        true = all(model.holds(citation.fact, inner) for inner in model.assignments(over, at))
        assert true, "an instance of a true fact is false"
    return last


def follow(statement, proofs, model):
    """Whether the proofs could be read as far as the obligation that fails in the model."""
    obligations = []
    with suppress(Rejected, AttributeError, IndexError, KeyError, TypeError, ValueError):
        for _, fails, proof in (argument := Argument(statement, proofs)).obligations():
            obligations.append((fails, proof))
    for fails, proof in obligations:
        if model.holds(fails, {}):
            step = step_that_must_fail(proof, model, {})
            with pytest.raises(Rejected):
                rules.identity(step, argument.scope)
            return True
    return False


def test_no_forgery_is_accepted(forgeries, cases):
    count, reasons, followed = cases(600), Counter(), 0
    # A variant may number its symbols otherwise, and then little is left to damage.
    readable = [each for each in forgeries if follow(each[0], each[1]["proofs"], each[2][0])]
    for seed in range(count):
        pool = readable if seed >= len(forgeries) and seed % 5 else forgeries
        statement, certificate, models = pool[seed % len(pool)]
        forged, draw = copy.deepcopy(certificate), random.Random(seed)
        # The first round leaves each proof intact: it then fails by the narrowest margin.
        if seed >= len(forgeries):
            damage(forged["proofs"], draw)
        reasons[rejecting_rule(statement, forged)] += 1
        followed += follow(statement, forged["proofs"], draw.choice(models))
    print(
        f"\n{count} forgeries for {len(forgeries)} false general statements: "
        f"{dict(reasons.most_common())}; {followed} followed to the step that must fail"
    )
    assert len(forgeries) >= 4 * len(TIGHT)
    assert not reasons["example"], "the proofs of a false claim were accepted"
    assert followed > count // 5, "many forgeries should get as far as the algebra"
