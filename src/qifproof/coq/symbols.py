"""The symbols of checker/families.py: what each one is, and the proofs of its facts."""

from collections.abc import Mapping, Sequence
from typing import Any

from qifproof.checker.facts import Every, Fact, Sign, leaves
from qifproof.checker.families import Families, Symbol
from qifproof.checker.polynomials import Polynomial, multiply
from qifproof.checker.proofs import Citation
from qifproof.checker.sums import BOUND, SAME, is_variable
from qifproof.coq import sums
from qifproof.coq.algebra import Signed, by_ring, plus, times
from qifproof.coq.conditions import Conditions
from qifproof.coq.facts import Facts, Known, Shares, extreme_facts, sign
from qifproof.coq.nodes import Nodes, count, entry
from qifproof.coq.scripts import Proof, Rewrite, congruence, from_the_right, lemma, stated, under
from qifproof.coq.sums import Index
from qifproof.coq.terms import ONE, ZERO, Term, bind, fresh, number, term, truth
from qifproof.coq.values import Values


class Symbols(Facts):
    def __init__(self, nodes: Nodes, conditions: Conditions) -> None:
        super().__init__(nodes, conditions)
        self.families = Families(nodes.statement)
        self._values = Values(self)
        self._variables: dict[Index, Term] = {}
        self._functions: dict[int, Term] = {}
        self._unknowns: dict[Any, Term] = {}

    def variable(self, variable: Index) -> Term:
        new = term("variable", self.nodes.sizes[variable[1]], label=len(self._variables) + 1)
        return self._variables.setdefault(variable, new)

    def index(self, index: Index) -> Term:
        return self.variable(index) if is_variable(index) else self.factor(index)

    def factor(self, factor: Index) -> Term:
        indices = list(map(self.index, factor[1:]))
        if factor[0] == SAME:
            return truth(term("same", *indices))
        if factor[0] not in self._functions:
            symbol = self.families.symbols[factor[0]]
            parameters = list(map(self.variable, symbol.parameters))
            function = bind("fun", parameters, self._meaning(factor[0], symbol))
            plain = symbol.kind in ("entry", "first")
            self._functions[factor[0]] = (
                function if plain else term("symbol", function, label=factor[0])
            )
        return term("at", self._functions[factor[0]], *indices)

    def unknown(self, unknown: Any) -> Term:
        if unknown not in self._unknowns:
            axes, factors = unknown
            bound = [self.variable((BOUND, axis, k)) for k, axis in enumerate(axes)]
            self._unknowns[unknown] = bind("sum_over", bound, times(map(self.factor, factors)))
        return self._unknowns[unknown]

    def _meaning(self, own: int, symbol: Symbol) -> Term:
        """At its parameters."""
        kind, parameters, _, detail, axis = symbol
        if kind == "entry":
            table, fixed, named = self.nodes(detail[0]), iter(detail[1:]), iter(parameters)
            each = (
                number(next(fixed)) if size.op == "fixed" else self.variable(next(named))
                for size in table.args
            )
            return entry(table, list(each))
        if kind == "first":
            return term("position", self.nodes.sizes[axis or 0], label=0)
        if kind == "some":
            return self._values.witness(own)
        if kind == "share":
            return term("share", *self._attained(detail[0]), label=detail[1])
        if kind == "best":
            extreme = self.families.symbols[detail[0]]
            body = self.polynomial(extreme.arguments[0])
            body = term("neg", body) if extreme.kind == "min_over" else body
            return bind("argmax_over", list(map(self.variable, extreme.detail)), body)
        args = list(map(self.polynomial, symbol.arguments))
        return operation(kind, list(map(self.variable, detail)), args)

    def _applied(self, own: int) -> Term:
        return self.factor((own, *self.families.symbols[own].parameters))

    def _attained(self, own: int) -> list[Term]:
        each = map(self.polynomial, self.families.symbols[own].arguments)
        return [term("eq", self._applied(own), arg) for arg in each]

    def definition(self, number: int) -> Known:
        symbol = self.families.symbols[number]
        if symbol.kind == "first":
            return _of_axis(self.nodes.sizes[symbol.axis or 0])
        parts = self._facts(number, symbol)
        parameters = list(map(self.variable, symbol.parameters))
        whole = bind("for_all", parameters, term("and", *(fact for fact, _ in parts)))
        proof = from_the_right(("conj",), [proof for _, proof in parts])
        return whole, lemma(whole, under(parameters, proof))

    def _facts(self, own: int, symbol: Symbol) -> list[Known]:
        kind, parameters, arguments, detail, _ = symbol
        u, args = self._applied(own), list(map(self.polynomial, arguments))
        if kind in ("max", "min"):
            return self._of_extreme(own, kind, args)
        if kind in ("max_over", "min_over"):
            x, sides = (
                self.variable(detail[0]),
                (args[0], u) if kind == "max_over" else (u, args[0]),
            )
            facts = f"{kind}_facts", bind("fun", [x], args[0])
            best = sums.substituted(self, arguments[0], {detail[0]: (own + 1, *parameters)})
            attained = Rewrite(u, ("proj2", facts)).then(best)
            bounds = bind("for_all", [x], term("le", *sides)), ("proj1", facts)
            return [bounds, (term("eq", u, attained.term), attained.equation)]
        if kind == "reciprocal":
            zero = self._values.is_zero(arguments[0])
            whole = term("eq", term("add", term("mul", u, args[0]), zero.term), ONE)
            both = term("and", whole, sign(term("mul", u, zero.term), "="))
            return [(both, ("inverse_facts", stated(truth(sign(args[0], "=")), zero)))]
        kept, rest = (term("mul", t, args[0]) for t in (u, term("sub", u, ONE)))
        if kind == "=":
            return [_of_truth(u, sign(args[0], kind)), (sign(kept, "="), ("truth_eq_facts", *args))]
        signs = term("and", sign(kept, ">="), sign(rest, ">="))
        return [_of_truth(u, sign(args[0], kind)), (signs, ("truth_le_facts", *args))]

    def _of_extreme(self, own: int, kind: str, args: Sequence[Term]) -> list[Known]:
        """u − Σ θ·a is Σ θ·(u − a) − u·(Σ θ − 1)."""
        u, conditions = self._applied(own), self.conditions
        each = [self._applied(own + 1 + place) for place in range(len(args))]
        facts, proof = extreme_facts(kind, u, args)
        shares = Shares(conditions, self._attained(own), each)
        mixed = lemma(shares.facts, shares.proof((facts, lemma(facts, proof))))
        parts = [
            shares.kept(mixed, t, term("sub", u, a), "=") for t, a in zip(each, args, strict=True)
        ]
        total = term("sub", plus(each), ONE)
        whole = conditions.derived(shares.facts, mixed, sign(total, "="))
        zero = term("mul", term("neg", u), total)
        is_zero: Proof = "times_0", term("neg", u), whole
        for fact, kept in parts:
            zero, is_zero = term("add", zero, fact.args[0]), ("plus_0", is_zero, kept)
        gap = term("sub", u, plus(map(times, zip(each, args, strict=True))))
        mixture = sign(gap, "="), ("as_0", is_zero, by_ring(zero, gap).equation)
        return [(facts, proof), (shares.facts, mixed), mixture]

    def restated(self, node: int, holds: bool) -> Rewrite:
        return self._values.condition(node, (), holds)

    def cited(self, citation: Citation, proof: Proof) -> Proof:
        if not isinstance(source := citation.source, Every):
            return proof
        mapping = dict(zip(source.over, citation.indices, strict=True))
        return self.moved(source.body, mapping, (proof, *map(self.index, citation.indices)))

    def moved(self, fact: Fact, mapping: Mapping[Index, Index], proof: Proof) -> Proof:
        """From a proof of the fact with those indices written in, one of its normal form."""
        rewrite = self._moved(fact, mapping)
        return ("forwards", rewrite.proof, proof) if rewrite.proof else proof

    def _moved(self, fact: Fact, mapping: Mapping[Index, Index]) -> Rewrite:
        if isinstance(fact, Sign):
            side = sums.substituted(self, fact.polynomial, mapping)
            sides = [side, Rewrite(ZERO)] if fact.relation == "=" else [Rewrite(ZERO), side]
            return congruence(sign(side.term, fact.relation), sides)
        if isinstance(fact, Every):
            result = self._moved(fact.body, mapping)
            for x in reversed(fact.over):
                result = congruence(term("for_all", self.variable(x), result.term), [result])
            return result
        parts = [self._moved(part, mapping) for part in leaves([fact], fact.op)]
        whole = term(fact.op, *(part.term for part in parts))
        return parts[0] if len(parts) == 1 else congruence(whole, parts)

    def summed(
        self, addend: Signed, factors: Sequence[Polynomial], over: Sequence[Index]
    ) -> Signed:
        proof, rule = addend.proof, "sum_gt" if addend.strict else "sum_ge"
        for x in reversed(over):
            proof = rule, under([self.variable(x)], proof)
        normal = sums.summed(self, addend.term, multiply(factors), over)
        return addend._replace(proof=proof).rewritten(normal)


def operation(kind: str, bound: Sequence[Term], args: Sequence[Term]) -> Term:
    """What a symbol of that kind makes of its arguments."""
    if kind in ("=", ">="):
        return truth(sign(args[0], kind))
    return (
        bind(kind, bound, args[0]) if bound else term(kind.replace("reciprocal", "inverse"), *args)
    )


def _of_truth(t: Term, condition: Term) -> Known:
    one = term("and", term("eq", t, ONE), condition)
    zero = term("and", sign(t, "="), term("not", condition))
    square = sign(term("mul", t, term("sub", ONE, t)), "=")
    facts = term("and", sign(t, ">="), term("le", t, ONE), square, term("or", one, zero))
    return facts, ("truth_facts", condition)


def _of_axis(size: Term) -> Known:
    n, i = count(size), fresh(size, ())
    either = term("or", term("eq", n, ONE), term("le", number(2), n))
    same = term("same", i, j := fresh(size, [i]))
    facts, proof = _of_truth(truth(same), same)
    sizes = term("and", term("le", ONE, n), either, sign(n, ">"))
    whole = term("and", sizes, bind("for_all", [i, j], facts))
    return whole, lemma(whole, ("conj", ("size_facts", size), under([i, j], proof)))
