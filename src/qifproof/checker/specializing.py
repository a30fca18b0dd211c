"""That a statement for every size implies a claim of fixed size.

Written out at the claim's sizes, it must say the same things, though not node for node. Both get
normal forms, such that nodes with one form have one value at every point.
"""

from collections.abc import Container, Hashable, Iterable, Iterator
from fractions import Fraction
from typing import Any

from qifproof.checker.facts import RELATIONS
from qifproof.checker.polynomials import (
    Monomial,
    Polynomial,
    add,
    constant,
    insist,
    multiply,
    subtract,
)
from qifproof.logic.instances import at_sizes
from qifproof.logic.operators import IRRATIONAL, OPERATORS
from qifproof.logic.statement import HYPOTHESES, OBLIGATIONS, Node, Statement, UnknownOperator

_TRUE, _FALSE = 0, 1


def steps_needed(claimed: Statement, general: Statement, sizes: tuple[int, ...]) -> dict[int, int]:
    """For each obligation of the claim, how many steps of `general` it takes. Else `Rejected`.

    Those are taken in order: an obligation is then known, as it is proved, and a hypothesis must
    be known already. So are the claim's own earlier steps, and never a later one.
    """
    forms, last = Forms(), len(claimed.steps) - 1
    ours, theirs = (list(forms.of_steps(s)) for s in (claimed.argued, at_sizes(general, sizes)))
    known, needed, taken = set[int](), dict[int, int](), 0
    for place, (kind, parts) in enumerate(ours):
        if last <= place < len(ours) - 1 and kind != "use":
            continue  # A hint that is not proved is not known either.
        while kind in OBLIGATIONS and not parts <= known:
            insist(taken < len(theirs), "general: at these sizes, it does not give an obligation")
            met = theirs[taken][0] not in HYPOTHESES or theirs[taken][1] <= known
            insist(met, "general: it has a hypothesis that the claim has not, or has only later")
            known |= theirs[taken][1]
            taken += 1
        if kind in OBLIGATIONS:
            needed[min(place, last)] = taken
        known |= parts
    return needed


class Forms:
    """The form of a condition is a number, and that of a term a polynomial in such numbers.

    Each stands for an operator and the forms of its arguments, or for a variable.
    """

    def __init__(self) -> None:
        self._meanings: list[tuple[str, Any]] = [("and", frozenset()), ("or", frozenset())]
        self._numbers = {meaning: number for number, meaning in enumerate(self._meanings)}

    def of_steps(self, statement: Statement) -> Iterator[tuple[str, frozenset[int]]]:
        """The kind of each, and the conditions of which it is the conjunction."""
        forms: list[Any] = []
        for node in statement.nodes:
            is_condition = node.op in (*RELATIONS, "not", "and", "or")
            args = [forms[arg] for arg in node.args]
            forms.append(self._condition(node.op, args) if is_condition else self._term(node, args))
        return ((s.kind, self._opened("and", [forms[s.condition]])) for s in statement.steps)

    def _number(self, op: str, args: Hashable) -> int:
        if (op, args) not in self._numbers:
            self._numbers[op, args] = len(self._meanings)
            self._meanings.append((op, args))
        return self._numbers[op, args]

    def _opened(self, op: str, forms: Iterable[int]) -> frozenset[int]:
        """With the arguments of each that is itself this operator, in its place."""
        each = (self._meanings[f][1] if self._meanings[f][0] == op else [f] for f in forms)
        return frozenset().union(*each)

    def _joined(self, op: str, forms: Iterable[int]) -> int:
        """For an operator to which neither order, grouping nor repeats matter."""
        parts = self._opened(op, forms)
        return min(parts) if len(parts) == 1 else self._number(op, parts)

    def _whole(self, polynomial: Polynomial) -> int:
        """One number for a term."""
        match list(polynomial.items()):
            case [((int(unknown),), 1)]:
                return unknown
        return self._number("add", frozenset(polynomial.items()))

    def _polynomial(self, number: int) -> Polynomial:
        op, terms = self._meanings[number]
        return dict(terms) if op == "add" else {(number,): 1}

    def _condition(self, op: str, args: list[Any]) -> int:
        if op == "not":
            if args[0] in (_TRUE, _FALSE):
                return _FALSE if args[0] == _TRUE else _TRUE
            return self._number(op, args[0])
        if op in ("and", "or"):
            decisive = _FALSE if op == "and" else _TRUE
            return decisive if decisive in args else self._joined(op, args)
        gap, compare = subtract(args[1], args[0]), OPERATORS[op].meaning
        if compare and gap.keys() <= {()}:
            return _TRUE if compare(0, gap.get((), 0)) else _FALSE
        return self._number(op, self._whole(gap))

    def _term(self, node: Node, args: list[Any]) -> Polynomial:
        match node.op:
            case "var":
                number = self._number("var", node.value)
            case "const":
                return constant(node.value)
            case "add":
                return add(args)
            case "mul":
                # Sums are not multiplied out, which at a large size could take very long.
                scaled = sum(any(arg) for arg in args) < 2
                return multiply(a if scaled or len(a) < 2 else {(self._whole(a),): 1} for a in args)
            case "div" | "ratio" if args[1].keys() == {()}:
                return multiply([args[0], constant(1 / Fraction(args[1][()]))])
            case "where" if args[0] in (_TRUE, _FALSE):
                return dict(args[1] if args[0] == _TRUE else args[2])
            case "where":
                number = self._number("where", (args[0], *map(self._whole, args[1:])))
            case "max" | "min":
                number = self._extreme(node.op, self._opened(node.op, map(self._whole, args)))
            case op if op in ("div", "ratio", *IRRATIONAL):
                number = self._number(op, (node.value, tuple(map(self._whole, args))))
            case op:
                raise UnknownOperator(op)
        return self._polynomial(number)

    def _extreme(self, op: str, args: frozenset[int]) -> int:
        """Without the arguments that never decide it, such as a row's distance from itself."""
        terms = {arg: self._polynomial(arg) for arg in args}
        rivals = {arg: term for arg, term in terms.items() if any(map(self._arguments, term))}

        def is_beaten(term: Polynomial) -> bool:
            pairs = ((rival, term) if op == "max" else (term, rival) for rival in rivals.values())
            return any(self._is_never_negative(subtract(*pair)) for pair in pairs)

        return self._joined(op, (a for a in args if a in rivals or not is_beaten(terms[a])))

    def _arguments(self, monomial: Monomial, ops: Container[str] = ("max", "min")) -> list[int]:
        """Those of the maximum or minimum that it is, if it is one."""
        op, args = self._meanings[monomial[0]] if len(monomial) == 1 else ("", ())
        return list(args) if op in ops else []

    def _is_never_negative(self, term: Polynomial) -> bool:
        """A maximum is at least the mean of any of its arguments, and a minimum at most that."""
        lower = []
        for monomial, c in term.items():
            args = list(
                map(self._polynomial, self._arguments(monomial, ["max" if c > 0 else "min"]))
            )
            chosen = [arg for arg in args if arg.keys() & term.keys()] or args or [{monomial: 1}]
            lower.append(multiply([add(chosen), constant(Fraction(c) / len(chosen))]))
        return not add(lower)
