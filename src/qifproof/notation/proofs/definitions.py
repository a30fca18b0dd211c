"""The checker's definitions of maxima and quotients, and the variables' domains, as grounds."""

from collections.abc import Iterable
from functools import cache

from qifproof.checker.arguments import Argument
from qifproof.checker.facts import Fact, Sign, body_of, leaves, variables_of
from qifproof.checker.polynomials import Polynomial, add
from qifproof.checker.proofs import Have
from qifproof.checker.sums import applied, indices_of, is_variable, symbol_of
from qifproof.kernel.matrices import Channel
from qifproof.logic.operators import OPERATORS
from qifproof.logic.statement import Step, beneath
from qifproof.notation.layout import Atom, Layout, row, sentence, words
from qifproof.notation.proofs.dependence import Obligation, cited_by, count, placed
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind
from qifproof.notation.proofs.notation import Notation, difference_in
from qifproof.notation.proofs.values import Values
from qifproof.notation.text import text

_LONGEST_NAME = 10
_EXTREMES = ("max", "min", "max_over", "min_over")


def sources_of_facts(notation: Notation, argument: Argument) -> list[int | Grounds]:
    """For each position, the step that gave its fact, or the grounds of a definition."""
    definitions, holds = argument.translation.definitions, argument.translation.holds
    grounds = {symbol: _defining(notation, symbol) for symbol in definitions}
    symbols = {
        fact: symbol for symbol in definitions for fact in leaves([definitions[symbol]], "and")
    }
    sources: list[int | Grounds] = [
        grounds[symbols[fact]] for fact in leaves(definitions.values(), "and")
    ]
    for index, step in enumerate(argument.statement.steps):
        sources += [index] * count(holds[step.condition])
    return sources


def of_a_domain(notation: Notation, step: Step, fact: Fact | None = None) -> Grounds:
    """One of its bounds, or else its only equation: that its table sums to 1."""
    if fact and isinstance(body := body_of(fact), Sign) and body.relation != "=":
        kind = Kind.SIGN if len(body.polynomial) == 1 else Kind.DOMAIN

        def write() -> Layout:
            with notation.apart(variables_of(fact)):
                return notation.fact(body)

        return (Ground(kind, write),)
    traced, [first, *_] = (
        notation.vocabulary.traced,
        beneath(notation.values.table.nodes, [step.condition]),
    )
    name = traced.statement.variables[first].partition("[")[0]
    rows = [sentence("each row of ")] if traced.claim.domains[name].kind is Channel else []
    return (Ground(Kind.WHOLE, lambda: row(*rows, notation.symbols[name])),)


def _defining(notation: Notation, symbol: int) -> Grounds:
    """By its measure or its author's name, or else by its operator. Arithmetic needs no reason."""
    values = notation.values
    if values.families:
        kind, parameters, arguments, *_ = values.symbols[symbol]
        value = applied((symbol, *parameters))
    else:
        (kind, args, _), parameters, value = values.table.nodes[symbol], (), values.raw(symbol)
        arguments = tuple(map(values.raw, args)) if kind in _EXTREMES else ()

    def write() -> Layout:
        name = None if parameters else notation.named(values.plain(value))
        if name and len(text(name.layout)) <= _LONGEST_NAME:
            return name.layout
        if kind == "max" and len(arguments) == 2 and not add(arguments):
            return row(Atom("mark", "|"), Atom("tight", "·"), Atom("mark", "|"))
        return words(OPERATORS[kind].sign)

    return (Ground(Kind.DEFINITION, cache(write)),) if kind in _EXTREMES else ()


def learn_divisors(values: Values, obligations: Iterable[Obligation]) -> None:
    """One that is known never to be 0 needs no term for the case that it is."""
    if not values.families:
        return
    steps = values.statement.steps[:-1]
    holds = (values.families.holds[step.condition] for step in steps if step.kind != "require")
    for fact in map(body_of, leaves([*values.families.definitions.values(), *holds], "and")):
        sign = fact if isinstance(fact, Sign) else difference_in(fact)
        if sign and sign.relation == ">":
            _suppose_zero(values, values.is_zero(sign.polynomial))
    for known, denial, proof in obligations:
        supposed = set(range(len(known), start := len(known) + count(denial)))
        for step, positions in placed(proof, start)[0]:
            if not supposed.isdisjoint(cited_by(step, positions.start)):
                supposed.update(positions)
            elif isinstance(step, Have) and step.claim.relation == "=":
                _suppose_zero(values, values.plain(step.claim.polynomial))


def _suppose_zero(values: Values, polynomial: Polynomial) -> None:
    """If it is the truth value of an equation, at any indices."""
    match list(polynomial):
        case [[((), [factor])]] if symbol_of(factor) >= 0:
            indices = indices_of(factor)
            everywhere = all(map(is_variable, indices)) and len({*indices}) == len(indices)
            if everywhere and values.symbols[symbol_of(factor)].kind == "=":
                values.suppose_zero(symbol_of(factor))
