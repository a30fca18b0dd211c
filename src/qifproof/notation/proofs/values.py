"""The polynomial that each node stands for, in its simplest form.

At a fixed size, unknown u becomes a symbol without indices, so one kind of polynomial serves both.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import (
    RELATIONS,
    Fact,
    Sign,
    Translation,
    body_of,
    leaves,
    signs_in,
    unknowns_in,
    variables_of,
)
from qifproof.checker.families import ONE, Families, Place, Symbol
from qifproof.checker.polynomials import Polynomial, add, multiply, subtract
from qifproof.checker.sums import (
    SAME,
    Term,
    abstracted,
    applied,
    factors_in,
    indices_of,
    is_variable,
    substituted,
    summed,
    symbol_of,
)
from qifproof.logic.operators import IRRATIONAL, OPERATORS
from qifproof.logic.statement import NodeTable, Step
from qifproof.notation.proofs.rewriting import Indices, Key, Rule, key_of, rewritten, scaled, spread


class Comparison(NamedTuple):
    """Two nodes under some indices. The right less the left is `scale` times some polynomial."""

    left: int
    right: int
    indices: Indices
    scale: Fraction = Fraction(1)

    @property
    def reversed(self) -> "Comparison":
        return self._replace(left=self.right, right=self.left)


def _take_over(copy: Translation, original: Translation) -> None:
    """It shares the facts so far, and the original is left as it is."""
    for name, part in vars(original).items():
        setattr(copy, name, part.copy() if isinstance(part, dict | list) else part)


class _Growing(Families):
    """It also has the nodes that are added to the table later."""

    def __init__(self, original: Families, table: NodeTable) -> None:
        _take_over(self, original)
        self.statement = replace(original.statement, nodes=table.nodes)  # type: ignore[arg-type]
        self._reach = table.reach

    def rebuilt(self, symbol: Symbol, arguments: list[Polynomial]) -> Polynomial:
        """The same operation on other arguments."""
        if symbol.kind == "reciprocal":
            return self._reciprocal(arguments[0])
        if symbol.kind == "=":
            return self._is_zero(arguments[0])
        return applied(self.atom(symbol.kind, arguments, *symbol.detail))


class _GrowingAtFixedSize(Translation):
    def __init__(self, original: Translation) -> None:
        _take_over(self, original)

    def catch_up(self, node: int, table: NodeTable) -> None:
        for position in range(len(self.value) + len(self.holds), node + 1):
            new = table.nodes[position]
            if OPERATORS[new.op].sort == "condition":
                self.holds[position], self.fails[position] = self._condition(new)
            else:
                self.value[position] = self._number(position, new)


class Values:
    """Its symbols are numbered as the checker's. Nodes may be added to its `table`.

    The comparisons in the steps that were `written` by a person are kept as they are.
    """

    def __init__(self, translation: Translation, written: Iterable[Step]) -> None:
        self.statement = translation.statement
        self.table = NodeTable(self.statement.nodes)
        self.families = (
            _Growing(translation, self.table) if isinstance(translation, Families) else None
        )
        self._fixed = None if self.families else _GrowingAtFixedSize(translation)
        self.symbols: Sequence[Symbol] = self.families.symbols if self.families else ()
        self._simplest: dict[int, Polynomial] = {}
        self._zeros: set[int] = set()
        self._plain: dict[Key, Polynomial] = {}
        self._cancelling: dict[int, list[Rule]] = {}
        self._wholes = list(self._sums_to_one())
        self._by_sign: dict[Fact, Comparison] = {}
        self._by_form: dict[Key, tuple[Comparison, Indices]] = {}
        for node, indices in self.comparisons_in([step.condition for step in written][::-1]):
            self._remember(node, indices)

    def _remember(self, node: int, indices: Indices) -> None:
        left, right = self.table.nodes[node].args
        found = Comparison(left, right, indices)
        if self._fixed:
            holds, fails = self._fixed.holds[node], self._fixed.fails[node]
        else:
            assert self.families
            holds, fails = (self.families.fact(node, indices, truth) for truth in (True, False))
        denials = zip(leaves([fails], "or")[::-1], (found.reversed, found), strict=False)
        self._by_sign |= {holds: found, **dict(denials)}
        assert isinstance(holds, Sign)
        form, at, scale = self.form(holds.polynomial)
        self._by_form.setdefault(form, (found._replace(scale=scale), at))

    def form(self, raw: Polynomial) -> tuple[Key, Indices, Fraction]:
        """The same for its positive multiples at any indices; and its own indices and factor."""
        scale = min((abs(Fraction(c)) for c in raw.values()), default=Fraction(1))
        ways = abstracted([raw], self.families.axis_of) if self.families else [((), [raw])]
        form, at = min((sorted(each.items()), at) for at, [each] in ways)
        return key_of(scaled(dict(form), 1 / scale)), at, scale

    def _sums_to_one(self) -> Iterator[Rule]:
        """The equations of the domains, on named sizes."""
        domains = (step.condition for step in self.statement.steps if step.kind == "domain")
        for fact in (
            leaves([self.families.holds[d] for d in domains], "and") if self.families else ()
        ):
            body = body_of(fact)
            if isinstance(body, Sign) and body.relation == "=" and () in body.polynomial:
                rest = subtract(ONE, scaled(body.polynomial, body.polynomial[()]))
                if abs(body.polynomial[()]) == 1 and () not in rest:
                    yield Rule(variables_of(fact), rest, ONE)

    def comparisons_in(self, conditions: Sequence[int]) -> Iterator[tuple[int, Indices]]:
        """Their nodes, each with the indices that its facts have."""
        seen, pending = set(), [(node, Indices()) for node in reversed(conditions)]
        while pending:
            node, indices = pending.pop()
            if (node, indices := indices[: self.table.reach[node]]) in seen:
                continue
            seen.add((node, indices))
            op, args, _ = self.table.nodes[node]
            if op in RELATIONS:
                yield node, indices
            elif op in ("not", "and", "or"):
                pending += [(arg, indices) for arg in reversed(args)]
            elif self.families and op != "same":
                chosen = (self.families.chosen.get(Place(node, indices, t)) for t in (False, True))
                pending += [(args[0], (index, *indices)) for index in chosen if index]

    def as_written(self, sign: Sign) -> Comparison | None:
        """The statement's comparison of which this is a form, perhaps at other indices."""
        if sign in self._by_sign:
            return self._by_sign[sign]
        for direction in (1, -1) if sign.polynomial else ():
            form, at, scale = self.form(scaled(sign.polynomial, direction))
            if form in self._by_form:
                found, own = self._by_form[form]
                images = dict(zip(own, at, strict=True))
                if all(index in images for index in found.indices):
                    indices = tuple(images[index] for index in found.indices)
                    found = found._replace(indices=indices, scale=found.scale / scale)
                    return found if direction > 0 else found.reversed
        return None

    def is_known_of(self, symbol: int) -> bool:
        """Whether a step that is taken to hold says anything of this index."""
        assert self.families
        steps = self.statement.steps[:-1]
        signs = (sign for step in steps for sign in signs_in(self.families.holds[step.condition]))
        pending = list(factors_in(sign.polynomial for sign in signs))
        for term in pending:
            pending += () if is_variable(term) else indices_of(term)
        return symbol in map(symbol_of, pending)

    def raw(self, node: int, indices: Indices = ()) -> Polynomial:
        """As the checker has it."""
        if self._fixed:
            self._fixed.catch_up(node, self.table)
            return self._fixed.value[node]
        assert self.families
        return self.families.number(node, indices)

    def holds(self, condition: int, indices: Indices = ()) -> Fact:
        if self._fixed:
            self._fixed.catch_up(condition, self.table)
            return self._fixed.holds[condition]
        assert self.families
        return self.families.fact(condition, indices, True)

    def of(self, node: int, indices: Indices = ()) -> Polynomial:
        return self.plain(self.raw(node, indices))

    def suppose_zero(self, symbol: int) -> None:
        """From now on, at all its indices."""
        self._zeros.add(symbol)
        self._simplest = {zero: {} for zero in self._zeros}
        self._plain.clear()
        self._cancelling.clear()

    def defines_a_quotient(self, fact: Fact) -> bool:
        """Whether it is u·b = a, for the unknown u of a/b at a fixed size."""
        if not self._fixed or not isinstance(fact, Sign) or fact.relation != "=":
            return False
        definition = self._fixed.definitions.get(latest := max(unknowns_in([fact]), default=0))
        return definition is not None and self.table.nodes[latest].op == "div"

    def is_zero(self, polynomial: Polynomial) -> Polynomial:
        """1 where it is, and otherwise 0."""
        assert self.families
        return self.plain(self.families.rebuilt(Symbol("=", ()), [self.plain(polynomial)]))

    def plain(self, raw: Polynomial) -> Polynomial:
        """The checker's polynomial, with 1 for what sums to 1, and one symbol for equal ones."""
        if self._fixed:
            return {tuple(((), ((u,),)) for u in monomial): c for monomial, c in raw.items()}
        if (key := key_of(raw)) not in self._plain:
            terms = (
                scaled(summed(multiply(map(self._factor, factors)), variables), coefficient)
                for monomial, coefficient in raw.items()
                for variables, factors in [spread(monomial)]
            )
            self._plain[key] = self._whole(add(terms))
        return self._plain[key]

    def _whole(self, polynomial: Polynomial) -> Polynomial:
        while True:
            present = sorted({symbol_of(factor) for factor in factors_in([polynomial])})
            rules = [*self._wholes, *(rule for s in present for rule in self._of_divisor(s))]
            if (shorter := rewritten(polynomial, rules)) == polynomial:
                return polynomial
            polynomial = shorter

    def _of_divisor(self, number: int) -> list[Rule]:
        """b·(1/b) is 1 unless b = 0; and where b = 0, both b and 1/b are 0."""
        if not 0 <= number < len(self.symbols) or self.symbols[number].kind not in (
            "reciprocal",
            "=",
        ):
            return []
        if number not in self._cancelling:
            assert self.families
            kind, parameters, [divisor], *_ = self.symbols[number]
            product = multiply([applied((number, *parameters)), divisor])
            rules = [Rule(parameters, product, {})]
            if kind == "reciprocal":
                zero = self.is_zero(divisor)
                rules = [Rule(parameters, product, subtract(ONE, zero))]
                rules.append(Rule(parameters, multiply([applied((number, *parameters)), zero]), {}))
            self._cancelling[number] = rules
        return self._cancelling[number]

    def _factor(self, factor: Term) -> Polynomial:
        number, indices = symbol_of(factor), tuple(map(self.index, indices_of(factor)))
        if number == SAME or number >= len(self.symbols):
            return applied((number, *indices))
        parameters = self.symbols[number].parameters
        return substituted(self._symbol(number), dict(zip(parameters, indices, strict=True)))

    def index(self, index: Term) -> Term:
        """Equal functions have the same first best index."""
        if is_variable(index):
            return index
        symbol, indices = self.symbols[symbol_of(index)], map(self.index, indices_of(index))
        if symbol.kind != "best":
            return (symbol_of(index), *indices)
        [[(_, [extreme])]] = self._factor((symbol.detail[0], *indices))
        # The symbol after a maximum is its best index.
        return (symbol_of(extreme) + 1, *indices_of(extreme))

    def _symbol(self, number: int) -> Polynomial:
        if number not in self._simplest:
            self._simplest[number] = self._simplified(number, self.symbols[number])
        return self._simplest[number]

    def _simplified(self, number: int, symbol: Symbol) -> Polynomial:
        assert self.families
        is_second = symbol.kind == "share" and symbol.detail[1] == 1
        if is_second and len(self.symbols[symbol.detail[0]].arguments) == 2:
            return subtract(ONE, applied((number - 1, *symbol.parameters)))
        arguments = list(map(self.plain, symbol.arguments))
        if symbol.kind in IRRATIONAL and all(each.keys() <= {()} for each in arguments):
            value = OPERATORS[symbol.kind].meaning(*(Fraction(a.get((), 0)) for a in arguments))  # type: ignore[misc]
            if arguments[0] and value in (0, 1):
                return scaled(ONE, int(value == 1))
        if arguments == list(symbol.arguments):
            return applied((number, *symbol.parameters))
        rebuilt = self.families.rebuilt(symbol, arguments)
        return rebuilt if symbol.kind.endswith("_over") else self.plain(rebuilt)
