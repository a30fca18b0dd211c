"""A statement in SMT-LIB, node for node. This shares no code with the search or the checker."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.operators import ATOMS, OPERATORS, TRANSCENDENTAL
from qifproof.logic.statement import HYPOTHESES, Node, Statement, beneath

_NEUTRAL = {"and": "true", "or": "false", "+": "0.0", "*": "1.0"}
# A longer term gets a name. The limit is lower for a term that is used more than once.
_LONGEST_INLINE, _LONGEST_REPEATED = 200, 12


def number(value: Fraction | int) -> str:
    """Written as a real, so that no solver takes a quotient for integer division."""
    size = f"{abs(value.numerator)}.0"
    size = size if value.denominator == 1 else f"(/ {size} {value.denominator}.0)"
    return size if value >= 0 else f"(- {size})"


def apply(op: str, args: Sequence[str]) -> str:
    if op in _NEUTRAL and len(args) < 2:
        return args[0] if args else _NEUTRAL[op]
    return f"({op} {' '.join(args)})"


def implication(written: Callable[[int], str], premises: Sequence[int], result: int) -> str:
    """Between steps, each of which is `written` so."""
    return apply("or", [*(f"(not {written(step)})" for step in premises), written(result)])


def comment(text: str) -> str:
    """Escaped, so that a user's name cannot end the comment."""
    return f"; {text.encode('unicode_escape').decode()}"


def unknown(position: int) -> str:
    return f"x{position}"


def undefinable_in(nodes: Iterable[Node]) -> str:
    """The functions among them that SMT-LIB cannot define, as in "logarithm". Or else ""."""
    ops = {node.op for node in nodes}
    return " and ".join(PRIMITIVES[name].noun for name in TRANSCENDENTAL if name in ops)


class Encoding:
    """`lines` declare a constant xN for each variable and atom; dN is the definition of atom N.

    An atom is a maximum, minimum, quotient, `where` or function. One in `replaced` is given
    that value instead of a constant, and the script must then check its definition.
    """

    def __init__(self, statement: Statement, replaced: Mapping[int, str]) -> None:
        self.statement, self.replaced = statement, replaced
        self.lines: list[str] = []
        self._text: list[str] = []
        self._uses = Counter(arg for node in statement.nodes for arg in node.args)
        # An atom's definition repeats its arguments, so those count twice.
        self._uses.update(a for node in statement.nodes if node.op in ATOMS for a in node.args)
        for position, node in enumerate(statement.nodes):
            self._text.append(self._encode(position, node))
        for index, step in enumerate(statement.steps):
            definition = f"(define-fun step{index} () Bool {self._text[step.condition]})"
            self.lines.append(f"{definition} {comment(step.kind)}")

    def failure(self, index: int, given: Iterable[int] | None = None) -> list[str]:
        """The conditions that the earlier steps hold, or those `given`, and this one does not."""
        earlier = [f"step{before}" for before in (range(index) if given is None else given)]
        return [*self.definitions(range(index + 1)), *earlier, f"(not step{index})"]

    def hypotheses(self) -> list[str]:
        steps = [i for i, step in enumerate(self.statement.steps) if step.kind in HYPOTHESES]
        return [*self.definitions(steps), *(f"step{index}" for index in steps)]

    def definitions(self, steps: Iterable[int]) -> list[str]:
        nodes = self.statement.nodes
        needed = beneath(nodes, (self.statement.steps[index].condition for index in steps))
        return [f"d{position}" for position in needed if nodes[position].op in ATOMS]

    def _encode(self, position: int, node: Node) -> str:
        name, args = unknown(position), [self._text[arg] for arg in node.args]
        if node.op == "const":
            return number(node.value)
        if node.op == "var":
            label = comment(self.statement.variables[position])
            self.lines.append(f"(declare-const {name} Real) {label}")
            return name
        operator = OPERATORS[node.op]
        if operator.definition:
            self._declare_atom(position, operator.definition(name, *args))
            return name
        if node.op == "mul" and len(args) == 2 and args[0] == number(-1):
            text = f"(- {args[1]})"
        else:
            text = apply(operator.smt, args)
        if len(text) <= (_LONGEST_REPEATED if self._uses[position] > 1 else _LONGEST_INLINE):
            return text
        sort = "Bool" if operator.sort == "condition" else "Real"
        self.lines.append(f"(define-fun t{position} () {sort} {text})")
        return f"t{position}"

    def _declare_atom(self, position: int, definition: str) -> None:
        name = unknown(position)
        if position in self.replaced:
            self.lines.append(f"(define-fun {name} () Real {self.replaced[position]})")
        else:
            self.lines.append(f"(declare-const {name} Real)")
        self.lines.append(f"(define-fun d{position} () Bool {definition})")
