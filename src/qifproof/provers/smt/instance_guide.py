"""Help for a solver that stalls on a claim for every size: its proof, written out at these sizes.

The query has the statement in the checker's terms, each atom with a definition that one value
meets, and an instance of a law of signs for each product of the proof. It takes no fact of the
checker's on trust. Witnesses and truth values are no unknowns here: each choice is written out.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from qifproof.checker.arguments import Argument
from qifproof.checker.families import Families, Symbol
from qifproof.checker.polynomials import Polynomial, constant, subtract
from qifproof.checker.proofs import Multiple, Product
from qifproof.checker.sums import Term, axis_of_variable, symbol_of
from qifproof.logic.operators import OPERATORS
from qifproof.logic.statement import Statement
from qifproof.provers.grounding import Grounding, Place, Values
from qifproof.provers.smt.direct import apply, implication, unknown
from qifproof.provers.smt.guided import SHORTEST_NAMED, has_unknowns, product_laws, written
from qifproof.provers.smt.tasks import Task

Result = TypeVar("Result")
# The value chosen for each witness, truth value or variable of a proof.
Choices = dict[Any, int]
# Past this, no solver would finish, so the rest is left out. That costs only the help.
_MOST_LAWS = 4000


class _NeedsChoice(Exception):
    """A computation has met something that has no value yet, and so many options."""

    def __init__(self, what: Any, options: int) -> None:
        self.what, self.options = what, options


class _ChosenValues(dict[Any, int]):
    """The values of variables. Reading one that has none yet asks for a choice."""

    def __init__(self, sizes: Sequence[int], made: Choices) -> None:
        super().__init__(made)
        self._sizes = sizes

    def __missing__(self, variable: Term) -> int:
        raise _NeedsChoice(variable, self._sizes[axis_of_variable(variable)])


class _Operand(NamedTuple):
    """A polynomial, with the values of its variables."""

    polynomial: Polynomial
    values: Values


def _index_values(place: Place) -> list[int]:
    _, *values = place
    return values


class InstanceGuide:
    """`lines` declare and define what a query needs, beside the variables of `instance`."""

    def __init__(self, argument: Argument, instance: Statement, sizes: Sequence[int]) -> None:
        assert isinstance(argument.translation, Families)
        self._families, self._instance, self._sizes = argument.translation, instance, sizes
        self._atoms: dict[Place, int] = {}
        self._names: dict[str, str] = {}
        self._definitions: list[str] = []
        self.lines: list[str] = []
        self._step, self._entry = cache(self._write_step), cache(self._find_entry)

    def query(self, task: Task) -> list[str]:
        """The conditions that what is given holds, the step does not, and the laws of signs do."""
        stated = [*map(self._step, task.given), *(implication(self._step, *x) for x in task.laws)]
        denied = f"(not {self._step(task.step)})"
        addends: list[Product | Multiple] = []
        for identity in (each for proof in task.proofs.values() for each in proof.identities()):
            addends += itertools.chain(identity.products, identity.multiples)
        each = (law for addend in addends for law in self._laws(addend))
        laws = dict.fromkeys(itertools.islice(each, _MOST_LAWS))
        return [*self._definitions, *stated, denied, *laws]

    def _write_step(self, step: int) -> str:
        return self._condition(self._families.statement.steps[step].condition, (), {})

    def _for_each_choice(
        self, values: Values, compute: Callable[[Grounding, Values], Result]
    ) -> Iterator[tuple[Choices, Result]]:
        """Backtracking: where `compute` needs a choice, it is run again with each option."""
        pending: list[Choices] = [{}]
        while pending:
            made = pending.pop()
            chosen = _ChosenValues(self._sizes, {**values, **made})
            try:
                yield made, compute(self._grounding(made), chosen)
            except _NeedsChoice as need:
                pending += [made | {need.what: option} for option in reversed(range(need.options))]

    def _symbol_at(self, place: Place) -> Symbol:
        return self._families.symbols[symbol_of(place)]

    def _grounding(self, made: Choices) -> Grounding:
        def chosen(place: Place, options: int) -> int:
            if place not in made:
                raise _NeedsChoice(place, options)
            return made[place]

        def index(place: Place) -> int:
            symbol = self._symbol_at(place)
            return 0 if symbol.kind == "first" else chosen(place, self._sizes[symbol.axis or 0])

        def factor(place: Place) -> Polynomial:
            symbol = self._symbol_at(place)
            if symbol.kind == "share":
                of_symbol, position = symbol.detail
                extreme = (of_symbol, *_index_values(place))
                attained = chosen(extreme, len(self._symbol_at(extreme).arguments))
                return constant(1 if attained == position else 0)
            if symbol.kind in ("=", ">="):
                return constant(chosen(place, options=2))  # A truth value is 0 or 1.
            return {(self._entry(place) if symbol.kind == "entry" else self._atom(place),): 1}

        return Grounding(self._sizes, index, factor)

    def _find_entry(self, place: Place) -> int:
        """The number of the instance's variable that is this entry of a table."""
        variable, *fixed = self._symbol_at(place).detail
        named, sizes = _index_values(place), self._families.statement.parameters[variable].shape
        position = 0
        for size, count in zip(sizes, self._instance.parameters[variable].shape, strict=True):
            index = named.pop(0) if isinstance(size, str) else fixed.pop(0)
            position = position * int(count) + index
        earlier = self._instance.parameters[:variable]
        return position + sum(math.prod(map(int, table.shape)) for table in earlier)

    def _operands(self, place: Place) -> list[_Operand]:
        """The symbol's arguments. An extreme over an axis has one for each index."""
        symbol = self._symbol_at(place)
        values = dict(zip(symbol.parameters, _index_values(place), strict=True))
        inner = self._grounding({}).assignments(symbol.detail, values)
        return [_Operand(argument, each) for each in inner for argument in symbol.arguments]

    def _atom(self, place: Place) -> int:
        """The number of its constant, which is declared and defined at its first use."""
        if place not in self._atoms:
            self._atoms[place] = number = len(self._instance.nodes) + len(self._atoms)
            self.lines.append(f"(declare-const {unknown(number)} Real)")
            args = [self._term(*operand) for operand in self._operands(place)]
            kind = self._symbol_at(place).kind
            self._definitions += self._definition(kind, unknown(number), args)
        return self._atoms[place]

    def _definition(self, kind: str, name: str, args: Sequence[str]) -> list[str]:
        op = "ratio" if kind == "reciprocal" else kind.removesuffix("_over")
        definition = OPERATORS[op].definition
        assert definition
        if kind != "reciprocal":
            return [definition(name, *args)]
        [divisor] = args
        # Linear reasoning would not see that this product is 0 when the divisor is.
        vanishes = f"(=> (= {divisor} zero) (= (* {name} {divisor}) zero))"
        return [definition(name, "1.0", divisor), vanishes]

    def _term(self, polynomial: Polynomial, values: Values) -> str:
        """The polynomial's value, with a branch for each choice of witnesses and truth values."""
        *earlier, (_, last) = self._for_each_choice(
            values, lambda grounding, chosen: grounding.polynomial(polynomial, chosen)
        )
        text = self._named(written(last))
        for made, option in reversed(earlier):
            guard = apply("and", [self._guard(place, choice) for place, choice in made.items()])
            text = self._named(f"(ite {guard} {self._named(written(option))} {text})")
        return text

    def _guard(self, place: Place, choice: int) -> str:
        """The condition that this truth value, or this best index, is the one chosen."""
        symbol = self._symbol_at(place)
        if symbol.kind != "best":
            [operand] = self._operands(place)
            holds = f"({symbol.kind} {self._term(*operand)} zero)"
            return holds if choice else f"(not {holds})"
        [of_symbol] = symbol.detail
        extreme = (of_symbol, *_index_values(place))
        value, operands = unknown(self._atom(extreme)), self._operands(extreme)[: choice + 1]
        *earlier, attains = (f"(= {value} {self._term(*operand)})" for operand in operands)
        return apply("and", [*(f"(not {each})" for each in earlier), attains])

    def _named(self, text: str) -> str:
        if len(text) >= SHORTEST_NAMED and text not in self._names:
            self._names[text] = f"p{len(self._names)}"
            self.lines.append(f"(define-fun {self._names[text]} () Real {text})")
        return self._names.get(text, text)

    def _condition(self, node: int, indices: tuple[Term, ...], values: Values) -> str:
        op, args, axis = self._families.statement.nodes[node]
        operator = OPERATORS[op]
        if operator.unrolled:
            x = self._families.variable(axis)
            each = self._grounding({}).assignments([x], values)
            return apply(
                operator.unrolled, [self._condition(args[0], (x, *indices), v) for v in each]
            )
        if op in ("not", "and", "or"):
            return apply(op, [self._condition(arg, indices, values) for arg in args])
        if op == "same":
            return f"(= {self._term(self._families.number(node, indices), values)} 1.0)"
        left, right = (self._families.number(arg, indices) for arg in args)
        return f"({operator.smt} {self._term(subtract(left, right), values)} zero)"

    def _laws(self, addend: Product | Multiple) -> Iterator[str]:
        """The instances that give the addend its sign, for each value of its variables."""
        if isinstance(addend, Multiple):
            factors, roots = [addend.equality.fact.polynomial, addend.multiplier], []
        else:
            factors, roots = [c.fact.polynomial for c in addend.factors], list(addend.roots)
        if len(factors) <= 1 and not roots:
            return

        def grounded(grounding: Grounding, values: Values) -> list[Polynomial]:
            found: list[Polynomial] = []
            for polynomial in (*factors, *roots):
                found.append(grounding.polynomial(polynomial, values))
                if not found[-1]:
                    return []  # The product is 0, whatever is chosen for the other factors.
            return found

        for _, found in self._for_each_choice({}, grounded):
            own_factors, own_roots = found[: len(factors)], found[len(factors) :]
            texts = [self._named(written(each)) for each in own_factors if has_unknowns(each)]
            if isinstance(addend, Product):
                yield from product_laws(texts, (self._named(written(each)) for each in own_roots))
            elif len(texts) == len(factors):
                equality, multiplier = texts
                yield f"(vanishes {equality} {multiplier})"
