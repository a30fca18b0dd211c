"""Facts about polynomials, and a statement of fixed size as such facts.

Each variable, maximum, minimum, quotient and `where` is an unknown, numbered as its node.
A definition says only what is true of that unknown at every point. A function of
logic/functions/ is an unknown without one.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from qifproof.checker.polynomials import Polynomial, add, constant, multiply, subtract
from qifproof.checker.sums import Term, factors_in, substituted, variables_in
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import OBLIGATIONS, Node, Statement, UnknownOperator

# How each comparison relates its right side, less its left, to 0.
RELATIONS = {"le": ">=", "lt": ">", "eq": "="}
_CONDITIONS = (*RELATIONS, "not", "and", "or")


@dataclass(frozen=True, eq=False)
class Sign:
    """`polynomial relation 0`, where the relation is ">", ">=" or "="."""

    polynomial: Polynomial
    relation: str

    @cached_property
    def negation(self) -> "Fact":
        opposite = subtract({}, self.polynomial)
        if self.relation == "=":
            return Junction("or", (Sign(self.polynomial, ">"), Sign(opposite, ">")))
        return Sign(opposite, ">" if self.relation == ">=" else ">=")


@dataclass(frozen=True, eq=False)
class Junction:
    """All of the parts ("and"), or at least one ("or")."""

    op: str
    parts: tuple["Fact", ...]


@dataclass(frozen=True, eq=False)
class Every:
    """The body, which is no conjunction, holds for all values of these index variables."""

    over: tuple[Term, ...]
    body: "Fact"
    op = "every"

    @property
    def parts(self) -> tuple["Fact", ...]:
        return (self.body,)


Fact = Sign | Junction | Every


def variables_of(fact: Fact) -> tuple[Term, ...]:
    return fact.over if isinstance(fact, Every) else ()


def body_of(fact: Fact) -> Fact:
    return fact.body if isinstance(fact, Every) else fact


def every(variables: Sequence[Term], fact: Fact) -> Fact:
    """No axis is empty, so a variable that a part does not mention is dropped there."""
    parts = []
    for part in leaves([fact], "and"):
        inner, body = variables_of(part), body_of(part)
        factors = factors_in(sign.polynomial for sign in signs_in(body)) if variables else ()
        mentioned = frozenset().union(*map(variables_in, factors))
        outer = tuple(variable for variable in variables if variable in mentioned)
        parts.append(Every(outer + inner, body) if outer else part)
    return parts[0] if len(parts) == 1 else Junction("and", tuple(parts))


def at(fact: Fact, mapping: Mapping[Term, Term]) -> Fact:
    """With other indices. They are a proof's, whose variables no fact binds inside another."""
    done: dict[Fact, Fact] = {}

    def image(part: Fact) -> Fact:
        if part in done:
            return done[part]
        if isinstance(part, Sign):
            return done.setdefault(part, Sign(substituted(part.polynomial, mapping), part.relation))
        if isinstance(part, Every):
            return done.setdefault(part, Every(part.over, image(part.body)))
        return done.setdefault(part, Junction(part.op, tuple(map(image, part.parts))))

    return image(fact)


def signs_in(fact: Fact) -> list[Sign]:
    parts, seen = [fact], {fact}
    for part in parts:
        inner = () if isinstance(part, Sign) else part.parts
        parts += [each for each in inner if each not in seen]
        seen.update(inner)
    return [part for part in parts if isinstance(part, Sign)]


def unknowns_in(facts: Iterable[Fact]) -> list[int]:
    """In order, at a fixed size."""
    signs = signs_in(Junction("and", tuple(facts)))
    return sorted({u for sign in signs for monomial in sign.polynomial for u in monomial})


def leaves(facts: Iterable[Fact], op: str) -> list[Fact]:
    """The facts in order, with nested junctions of kind `op` opened. Shared ones count once."""
    found, seen, pending = [], set(), list(facts)[::-1]
    while pending:
        fact = pending.pop()
        if fact not in seen:
            seen.add(fact)
            if isinstance(fact, Junction) and fact.op == op:
                pending += fact.parts[::-1]
            else:
                found.append(fact)
    return found


def _all(*parts: Fact) -> Junction:
    return Junction("and", parts)


def _any(*parts: Fact) -> Junction:
    return Junction("or", parts)


def _equal(left: Polynomial, right: Polynomial) -> Sign:
    return Sign(subtract(left, right), "=")


class Translation:
    """`value[n]` is node n as a polynomial; `holds[n]` and `fails[n]` are condition n as facts."""

    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.value: dict[int, Polynomial] = {}
        self.holds: dict[int, Fact] = {}
        self.fails: dict[int, Fact] = {}
        self.definitions: dict[int, Fact] = {}
        self._unknowns: dict[object, Polynomial] = {}
        for position, node in enumerate(statement.nodes):
            if node.op in _CONDITIONS:
                self.holds[position], self.fails[position] = self._condition(node)
            else:
                self.value[position] = self._number(position, node)

    def obligations(self) -> Iterator[tuple[int, list[Fact], Fact]]:
        """Each obligation's step, the facts it may use, and the fact that it fails.

        Those facts are the definitions and the earlier steps: never a later hypothesis.
        """
        known = leaves(self.definitions.values(), "and")
        for index, step in enumerate(self.statement.steps):
            if step.kind in OBLIGATIONS:
                yield index, list(known), self.fails[step.condition]
            known += leaves([self.holds[step.condition]], "and")

    def _condition(self, node: Node) -> tuple[Fact, Fact]:
        if node.op in RELATIONS:
            left, right = (self.value[arg] for arg in node.args)
            sign = Sign(subtract(right, left), RELATIONS[node.op])
            return sign, sign.negation
        holds, fails = [self.holds[a] for a in node.args], [self.fails[a] for a in node.args]
        if node.op == "not":
            return fails[0], holds[0]
        if node.op == "and":
            return _all(*holds), _any(*fails)
        if node.op == "or":
            return _any(*holds), _all(*fails)
        raise UnknownOperator(node.op)

    def _number(self, position: int, node: Node) -> Polynomial:
        op, args = node.op, [self.value[arg] for arg in node.args if arg in self.value]
        unknown: Polynomial = {(position,): 1}
        if op in ("var", "const"):
            return unknown if op == "var" else constant(node.value)
        if op in ("add", "mul"):
            return add(args) if op == "add" else multiply(args)
        if op in ("div", "ratio") and args[1].keys() == {()}:
            return multiply([args[0], constant(1 / Fraction(args[1][()]))])
        # Equal operations on equal polynomials share an unknown.
        operands = [frozenset(arg.items()) for arg in args]
        key = (op, node.value, frozenset(operands) if op in ("max", "min") else tuple(operands))
        if op != "where" and self._unknowns.setdefault(key, unknown) is not unknown:
            return self._unknowns[key]
        if op not in IRRATIONAL:
            self.definitions[position] = self._definition(unknown, node, args)
        return unknown

    def _definition(self, unknown: Polynomial, node: Node, args: list[Polynomial]) -> Fact:
        if node.op in ("max", "min"):
            gaps = [
                subtract(unknown, a) if node.op == "max" else subtract(a, unknown) for a in args
            ]
            return _all(*(Sign(gap, ">=") for gap in gaps), _any(*(Sign(gap, "=") for gap in gaps)))
        if node.op == "where":
            then = _all(self.holds[node.args[0]], _equal(unknown, args[0]))
            return _any(then, _all(self.fails[node.args[0]], _equal(unknown, args[1])))
        if node.op in ("div", "ratio"):
            zero, quotient = Sign(args[1], "="), _equal(multiply([unknown, args[1]]), args[0])
            if node.op == "div":  # q·den = num is no fact where den = 0
                return _any(zero, quotient)
            return _any(_all(zero, _equal(unknown, args[2])), _all(zero.negation, quotient))
        raise UnknownOperator(node.op)
