"""Help for a solver that stalls on a claim for every size: its proof, written out at these sizes.

The query has the statement in the checker's terms, each atom with a definition that one value
meets, and an instance of a law of signs for each product of the proof. It takes no fact of the
checker's on trust. Witnesses and truth values are no unknowns here: each choice is written out.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

from qifproof.checker.arguments import Argument
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Polynomial, constant, subtract
from qifproof.checker.proofs import Multiple, Product
from qifproof.checker.sums import Term
from qifproof.logic.operators import OPERATORS
from qifproof.logic.statement import Statement
from qifproof.provers.grounding import Grounding, Place, Values
from qifproof.provers.smt.direct import apply, implication, unknown
from qifproof.provers.smt.guided import product_laws, written
from qifproof.provers.smt.tasks import Task

Result = TypeVar("Result")
Choices = dict[Any, int]
# Past this, no solver would finish, so the rest is left out. That costs only the help.
_MOST_LAWS = 4000


class _Undecided(Exception):
    """Its arguments are something to choose, and the number of options."""


class _Open(dict[Any, int]):
    """Choices made so far. A proof's variable that has none yet asks for one."""

    def __init__(self, sizes: Sequence[int], made: Choices) -> None:
        super().__init__(made)
        self._sizes = sizes

    def __missing__(self, variable: Term) -> int:
        raise _Undecided(variable, self._sizes[variable[1]])


class InstanceGuide:
    """`lines` declare and define what a query needs, beside the variables of `instance`."""

    def __init__(self, argument: Argument, instance: Statement, sizes: Sequence[int]) -> None:
        assert isinstance(argument.translation, Families)
        self._families, self._instance, self._sizes = argument.translation, instance, sizes
        # Laws bring products that are 0, so these need the pinned constant too. Stored scripts of
        # other proofs have the numeral.
        self._zero = "zero" if argument.added else "0.0"
        self._atoms: dict[Place, int] = {}
        self._names: dict[str, str] = {}
        self._definitions: list[str] = []
        self.lines: list[str] = []
        self._step, self._entry = cache(self._write_step), cache(self._find_entry)

    def query(self, task: Task) -> list[str]:
        """What is given holds, the step does not, and the laws of signs do."""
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
        self, values: Values, work: Callable[[Grounding, Values], Result]
    ) -> Iterator[tuple[Choices, Result]]:
        pending: list[Choices] = [{}]
        while pending:
            made = pending.pop()
            try:
                yield made, work(self._grounding(made), _Open(self._sizes, {**values, **made}))
            except _Undecided as undecided:
                what, count = undecided.args
                pending += [made | {what: option} for option in reversed(range(count))]

    def _grounding(self, made: Choices) -> Grounding:
        symbols = self._families.symbols

        def chosen(place: Place, count: int) -> int:
            if place not in made:
                raise _Undecided(place, count)
            return made[place]

        def index(place: Place) -> int:
            kind, *_, axis = symbols[place[0]]
            return 0 if kind == "first" else chosen(place, self._sizes[axis or 0])

        def factor(place: Place) -> Polynomial:
            kind, _, _, detail, _ = symbols[place[0]]
            if kind == "share":
                attained = chosen((detail[0], *place[1:]), len(symbols[detail[0]].arguments))
                return constant(int(attained == detail[1]))
            if kind in ("=", ">="):
                return constant(chosen(place, 2))
            return {(self._entry(place) if kind == "entry" else self._atom(place),): 1}

        return Grounding(self._sizes, index, factor)

    def _find_entry(self, place: Place) -> int:
        variable, *fixed = self._families.symbols[place[0]].detail
        named, sizes = list(place[1:]), self._families.statement.parameters[variable].shape
        position = 0
        for size, count in zip(sizes, self._instance.parameters[variable].shape, strict=True):
            position = position * int(count) + (named if isinstance(size, str) else fixed).pop(0)
        earlier = self._instance.parameters[:variable]
        return position + sum(math.prod(map(int, shape)) for _, shape in earlier)

    def _arguments(self, place: Place) -> list[tuple[Polynomial, Values]]:
        """What the symbol is the extreme of, or the reciprocal, logarithm, root or truth value."""
        symbol = self._families.symbols[place[0]]
        values = dict(zip(symbol.parameters, place[1:], strict=True))
        inner = self._grounding({}).assignments(symbol.detail, values)
        return [(argument, each) for each in inner for argument in symbol.arguments]

    def _atom(self, place: Place) -> int:
        if place not in self._atoms:
            self._atoms[place] = number = len(self._instance.nodes) + len(self._atoms)
            self.lines.append(f"(declare-const {unknown(number)} Real)")
            kind, u = self._families.symbols[place[0]].kind, unknown(number)
            args = [self._term(*argument) for argument in self._arguments(place)]
            op = "ratio" if kind == "reciprocal" else kind.removesuffix("_over")
            definition = OPERATORS[op].definition
            assert definition
            if kind == "reciprocal":
                product = f"(=> (= {args[0]} {self._zero}) (= (* {u} {args[0]}) {self._zero}))"
                self._definitions += [definition(u, "1.0", *args), product]
            else:
                self._definitions.append(definition(u, *args))
        return self._atoms[place]

    def _term(self, polynomial: Polynomial, values: Values) -> str:
        """Its value, whichever indices its witnesses are and whichever conditions hold."""
        *earlier, (_, last) = self._for_each_choice(
            values, lambda g, v: g.polynomial(polynomial, v)
        )
        text = self._named(written(last))
        for made, option in reversed(earlier):
            guard = apply("and", [self._guard(*choice) for choice in made.items()])
            text = self._named(f"(ite {guard} {self._named(written(option))} {text})")
        return text

    def _guard(self, place: Place, choice: int) -> str:
        symbol = self._families.symbols[place[0]]
        if symbol.kind != "best":
            holds = f"({symbol.kind} {self._term(*self._arguments(place)[0])} {self._zero})"
            return holds if choice else f"(not {holds})"
        extreme = (symbol.detail[0], *place[1:])
        top, args = unknown(self._atom(extreme)), self._arguments(extreme)[: choice + 1]
        *earlier, attains = (f"(= {top} {self._term(*argument)})" for argument in args)
        return apply("and", [*(f"(not {each})" for each in earlier), attains])

    def _named(self, text: str) -> str:
        if len(text) >= 16 and text not in self._names:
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
        return f"({operator.smt} {self._term(subtract(left, right), values)} {self._zero})"

    def _laws(self, addend: Product | Multiple) -> Iterator[str]:
        if isinstance(addend, Multiple):
            factors, roots = [addend.equality.fact.polynomial, addend.multiplier], []
        else:
            factors, roots = [c.fact.polynomial for c in addend.factors], list(addend.roots)

        def parts(grounding: Grounding, values: Values) -> list[Polynomial]:
            found: list[Polynomial] = []
            # A factor that is 0 makes the choices of the others needless.
            for polynomial in (*factors, *roots):
                found.append(grounding.polynomial(polynomial, values))
                if not found[-1]:
                    return []
            return found

        for _, found in self._for_each_choice({}, parts) if len(factors) > 1 or roots else ():
            texts = [self._named(written(p)) for p in found[: len(factors)] if any(p)]
            if isinstance(addend, Product):
                yield from product_laws(
                    texts, (self._named(written(p)) for p in found[len(factors) :])
                )
            elif len(texts) == 2:
                yield f"(vanishes {texts[0]} {texts[1]})"
