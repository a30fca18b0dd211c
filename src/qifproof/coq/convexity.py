"""That a formula is a convex function, by a lemma for each rule of logic/curvature.py.

So Coq checks that analysis too: it is told which rule applies, and proves the rule's premises.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from qifproof.coq.algebra import times
from qifproof.coq.function_variables import convexity_hypothesis, interval_term
from qifproof.coq.numbers import Numbers
from qifproof.coq.scripts import (
    Known,
    Lemma,
    Proof,
    Rewrite,
    Script,
    cases,
    fold_left,
    fold_right,
    lemma,
    under,
)
from qifproof.coq.terms import ONE, REAL, ZERO, Term, bind, fresh, made_term, term
from qifproof.logic.curvature import (
    Analysis,
    Need,
    Way,
    factors,
    is_affine,
    slope,
    value_at,
    varies,
)
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.functions.convex import Interval
from qifproof.logic.functions.patterns import Pattern

# The constructors of theory/curvature.v.
_CURVATURES = {"convex": "Convex", "concave": "Concave"}
_SIGNS = {"not negative": "NotNegative", "positive": "Positive"}
_SHAPES = {shape.name: shape for function in PRIMITIVES.values() for shape in function.shapes}


class Convex(NamedTuple):
    """A `function`, and the `proof` that it is convex if the `condition` holds."""

    function: Term
    condition: Term
    proof: Proof


def convex_formula(formula: Pattern, parameters: Sequence[Term], interval: Interval) -> Convex:
    need, rules = Analysis(interval).need("convex", formula), _Rules(parameters, interval)
    return Convex(rules.function(formula), rules.term(need.condition), rules.met(need))


class _Curved(NamedTuple):
    """The function whose value is this `body` has the curvature that is wanted."""

    body: Term
    proof: Proof


class _WithReciprocals(Numbers):
    """The rules take a factor out of a quotient, so a / b must be a · (1 / b)."""

    def steps(self, atom: Term) -> Iterator[Rewrite]:
        yield from super().steps(atom)
        if atom.op == "div":
            top, bottom = atom.args
            yield Rewrite(term("mul", top, term("inverse", bottom)))


class _Rules:
    """Here `given` is the condition of the way that is taken, with its proof."""

    def __init__(self, parameters: Sequence[Term], interval: Interval) -> None:
        self._t = fresh(REAL, (each for parameter in parameters for each in parameter.free))
        self._values, self._ends = [self._t, *parameters], interval
        self._interval = interval_term(interval)
        self._numbers = _WithReciprocals()
        self._derived = self._numbers.conditions.derived
        self._lemmas: dict[tuple[str, Pattern], Lemma] = {}

    def term(self, part: Pattern) -> Term:
        return part.built(made_term, self._values)

    def function(self, part: Pattern) -> Term:
        return bind("fun", [self._t], self.term(part))

    def met(self, need: Need) -> Lemma:
        """That the need's condition implies its quality, by cases on its ways."""
        key = need.quality, need.part
        if key not in self._lemmas:
            is_curvature = need.quality in _CURVATURES
            if is_curvature:
                quality, rule = f"curved {_CURVATURES[need.quality]}", self._curved
            else:
                quality, rule = f"signed {_SIGNS[need.quality]}", self._signed
            condition = self.term(need.condition)
            each = [self.term(need._replace(ways=(way,)).condition) for way in need.ways]
            one_holds = self._derived(Known(condition, "h_0"), term("or", *each))
            script: Script = [("intro h_0",), cases(one_holds, ["h_1" for _ in each])]
            for way, given in zip(need.ways, each, strict=True):
                script.append([("exact", rule(need, way, Known(given, "h_1")))])
            goal = term("declared", self._interval, self.function(need.part), label=quality)
            self._lemmas[key] = Lemma(term("implies", condition, goal), script)
        return self._lemmas[key]

    def _of_parts(self, way: Way, given: Known) -> list[Proof]:
        return [
            (self.met(need), self._derived(given, self.term(need.condition))) for need in way.needs
        ]

    def _affine(self, part: Pattern) -> Lemma:
        line = term("add", self.term(value_at(part, 0)), times([self.term(slope(part)), self._t]))
        is_line = under([self._t], self._numbers.equation(self.term(part), line))
        return lemma(term("declared", self.function(part), label="affine"), is_line)

    def _curved(self, need: Need, way: Way, given: Known) -> Proof:
        """The rule may group the factors of the part in another way."""
        body, proof = self._by_rule(need, way, given)
        if body is self.term(need.part):
            return proof
        same = under([self._t], self._numbers.equation(body, self.term(need.part)))
        return "curved_alike", self.function(need.part), same, proof

    def _by_rule(self, need: Need, way: Way, given: Known) -> _Curved:
        part, whole, parts = need.part, self.term(need.part), self._of_parts(way, given)
        curvature, rule = _CURVATURES[need.quality], f"curved_{way.rule}"
        match way.rule:
            case "affine":
                return _Curved(whole, (rule, curvature, self._interval, self._affine(part)))
            case "add":
                return _Curved(whole, fold_left(rule, parts))
            case "max" | "min":
                return _Curved(whole, fold_right(rule, parts))
            case "scaled" | "divided":
                return self._scaled(need, way, given)
            case "quadratic":
                one, other = factors(part)
                leading = slope(one) * slope(other)
                sign = self.term(leading >= 0 if need.quality == "convex" else leading <= 0)
                premises = self._affine(one), self._affine(other), self._derived(given, sign)
                return _Curved(self.term(one * other), (rule, curvature, self._interval, *premises))
            case "square_over_concave":
                top, _ = part.args
                return _Curved(whole, (rule, self._affine(top.args[0]), *parts))
            case "variable":
                convex, inner = convexity_hypothesis(whole.args[0]), self._affine(part.args[0])
                return _Curved(whole, (rule, self._interval, convex, inner, *parts))
        return self._composed(need, way, given)

    def _scaled(self, need: Need, way: Way, given: Known) -> _Curved:
        part, [inner], [of_inner] = need.part, way.needs, self._of_parts(way, given)
        if way.rule == "divided":
            by, relation = self.term(part.args[1]), "lt"
            body = term("div", self.term(inner.part), by)
        else:
            product = part.args[0] if part.op == "div" else part
            by, relation = times(self.term(f) for f in factors(product) if not varies(f)), "le"
            body = term("mul", by, self.term(inner.part))
        if inner.quality == need.quality:
            rule, sign = f"curved_{way.rule}", term(relation, ZERO, by)
        else:
            rule, sign = f"curved_{way.rule}_negative", term(relation, by, ZERO)
        return _Curved(body, (rule, by, self._derived(given, sign), of_inner))

    def _composed(self, need: Need, way: Way, given: Known) -> _Curved:
        inner, (of_inner, *signs) = way.needs[0].part, self._of_parts(way, given)
        body, shape = self._shape(need.part, self.term(inner), way.rule, given)
        sign = signs[0] if signs else ("signed_anyhow", self._interval, self.function(inner))
        if is_affine(inner):
            return _Curved(body, ("composed_affine", shape, self._affine(inner), sign))
        return _Curved(body, ("composed_monotone", shape, "I", of_inner, sign))

    def _shape(self, part: Pattern, inner: Term, name: str, given: Known) -> _Curved:
        """The outer function at the inner part, and the proof of its shape."""
        if name in _SHAPES:
            shape = _SHAPES[name]
            others = [self.term(arg) for k, arg in enumerate(part.args) if k != shape.place]
            if shape.given is None:
                return _Curved(self.term(part), (name, *others))
            premise = self._derived(given, self.term(shape.given.at(part.args)))
            return _Curved(self.term(part), (name, *others, premise))
        count = len(factors(part))
        match name:
            case "convex_whole_power":
                return _Curved(term("pow", inner, label=count), (name, str(count - 1)))
            case "convex_even_power":
                squares = term("pow", times([inner, inner]), label=count // 2)
                return _Curved(squares, (name, str(count // 2 - 1)))
            case "convex_x_log_x":
                return _Curved(times([inner, term("log", inner)]), name)
        return _Curved(term("div", ONE, inner), name)

    def _signed(self, need: Need, way: Way, given: Known) -> Proof:
        part, parts, rule = need.part, self._of_parts(way, given), f"signed_{way.rule}"
        match way.rule:
            case "ends":
                ends = self._derived(given, self._at_the_ends(need))
                return rule, _SIGNS[need.quality], self._interval, self._affine(part), ends
            case "sign":
                function = PRIMITIVES[part.op]
                arguments = map(self.function, part.args)
                own: Proof = f"signed_{function.coq.name}", self._interval, *arguments
                return own if function.sign == need.quality else ("signed_weakly", own)
            case "absolute" | "square":
                return rule, self._interval, self.function(part.args[0])
            case "max":
                return self._of_a_maximum(part, way.needs[0].part, parts[0])
        return (fold_right if way.rule == "min" else fold_left)(rule, parts)

    def _at_the_ends(self, need: Need) -> Term:
        """What the definition of that name computes to."""
        (low, high), rise = self._ends, slope(need.part)
        ends = [end for end in self._ends if end is not None] or [Fraction(0)]
        values = (value_at(need.part, end) for end in ends)
        conditions = [value > 0 if need.quality == "positive" else value >= 0 for value in values]
        conditions += [rise <= 0] if low is None else []
        conditions += [rise >= 0] if high is None else []
        return term("and", *map(self.term, conditions))

    def _of_a_maximum(self, maximum: Pattern, argument: Pattern, proof: Proof) -> Proof:
        """From the sign of one argument. A maximum nests to the right."""
        place = maximum.args.index(argument)
        if later := maximum.args[place + 1 :]:
            proof = "signed_max_left", self.function(Pattern("max", later)), proof
        earlier = map(self.function, reversed(maximum.args[:place]))
        return reduce(lambda rest, function: ("signed_max_right", function, rest), earlier, proof)
