"""Probabilities, laws, entropies and independences of random variables, as the field has them."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from qifproof.kernel import random_variables as rv
from qifproof.lemmas.domains import Independence
from qifproof.lemmas.marginals import places_in
from qifproof.notation.layout import (
    COMMA,
    Atom,
    Fenced,
    Layout,
    Script,
    infix,
    joined,
    row,
    sentence,
    words,
)
from qifproof.notation.pieces import Binds, Piece
from qifproof.notation.symbols import Symbols

_COMMA, _SEMICOLON, _GIVEN = Atom("tight", ","), Atom("tight", ";"), infix("|")
_NONE = Piece(words("None"))
Members = Sequence[Layout]


def variable(name: Layout) -> Piece:
    return Piece(name, members=(name,))


def event(is_equality: bool, variable: Piece, other: Piece) -> Piece:
    said = row(variable.layout, infix("=" if is_equality else "≠"), other.layout)
    return Piece(said, Binds.RELATION, members=(said,))


def group(parts: Sequence[Piece]) -> Piece:
    """A tuple of random variables, or of events."""
    whole = Fenced(joined(_COMMA, (part.layout for part in parts)))
    return Piece(whole, members=_members(*parts))


def _members(*parts: Piece) -> tuple[Layout, ...]:
    return tuple(member for part in parts for member in part.members)


def _as_one(members: Members) -> Layout:
    return Fenced(joined(_COMMA, members)) if members[1:] else members[0]


def _conditioned(body: Layout, given: Members, comma: Atom = _COMMA) -> Layout:
    return row(body, _GIVEN, joined(comma, given)) if given else body


def _in_base(body: Layout, base: Piece) -> Layout:
    return body if base.layout == _NONE.layout else row(body, words("; base "), base.layout)


def _probability(symbols: Symbols, *events: Piece, given: Piece = _NONE) -> Piece:
    body = _conditioned(joined(COMMA, _members(*events)), given.members, COMMA)
    return Piece(row(symbols.heads["P"], Fenced(body)))


def _entropy(
    symbols: Symbols, *variables: Piece, given: Piece = _NONE, base: Piece = _NONE
) -> Piece:
    body = _conditioned(joined(_COMMA, _members(*variables)), given.members)
    return Piece(row(symbols.heads["H"], Fenced(_in_base(body, base))), starts_plain=True)


def _information(
    symbols: Symbols, left: Piece, right: Piece, given: Piece = _NONE, base: Piece = _NONE
) -> Piece:
    pair = joined(_SEMICOLON, (joined(_COMMA, side.members) for side in (left, right)))
    body = _in_base(_conditioned(pair, given.members), base)
    return Piece(row(symbols.heads["I"], Fenced(body)), starts_plain=True)


def _law(symbols: Symbols, *variables: Piece, given: Piece = _NONE) -> Piece:
    """P_{X,(Y,Z)} is a joint whose columns are pairs."""
    below = joined(_COMMA, (_as_one(each.members) for each in variables))
    if given.members:
        below = row(below, Atom("tight", "|"), joined(_COMMA, map(_tight, given.members)))
    return Piece(Script(symbols.heads["P"], below))


def _tight(member: Layout) -> Layout:
    parts = row(member).parts
    return row(*(Atom("tight", p.text) if p in (infix("="), infix("≠")) else p for p in parts))


def _independent(_: Symbols, left: Piece, right: Piece, given: Piece = _NONE) -> Piece:
    pair = row(_as_one(left.members), infix("⊥"), _as_one(right.members))
    return Piece(_conditioned(pair, given.members), Binds.RELATION)


def _is_function(_: Symbols, variables: Piece, of: Piece) -> Piece:
    rest = [words(" is a function of "), _as_one(of.members)] if of.members else []
    return Piece(row(_as_one(variables.members), *rest or [words(" is constant")]), Binds.RELATION)


def _markov_chain(_: Symbols, *variables: Piece) -> Piece:
    return Piece(joined(infix("→"), (_as_one(each.members) for each in variables)), Binds.RELATION)


def _has_full_support(symbols: Symbols, *variables: Piece) -> Piece:
    law = _law(symbols, *map(variable, dict.fromkeys(_members(*variables))))
    return Piece(row(law.layout, words(" has no zeros")), Binds.RELATION)


_WRITERS: dict[Callable[..., Any], Callable[..., Piece]] = {
    rv.P: _probability,
    rv.H: _entropy,
    rv.I: _information,
    rv.law: _law,
    rv.independent: _independent,
    rv.is_function: _is_function,
    rv.markov_chain: _markov_chain,
    rv.has_full_support: _has_full_support,
}
FUNCTIONS = (*_WRITERS, rv.E)


def called(
    function: Callable[..., Any], options: Sequence[str], parts: Sequence[Piece], symbols: Symbols
) -> Piece:
    count = len(parts) - len(options)
    by_name = dict(zip(options, parts[count:], strict=True))
    given = inspect.signature(function).bind(*parts[:count], **by_name)
    return _WRITERS[function](symbols, *given.args, **given.kwargs)


def mean(indices: int, parts: Sequence[Piece], symbols: Symbols) -> Piece:
    """E[f(X)], or with so many indices E_{x∼X}[f(x)]. The parts are those of a graph's "mean"."""
    body, variables, given = parts[indices:]
    head: Layout = symbols.heads["E"]
    if indices:
        letters = _as_one([index.layout for index in parts[:indices]])
        head = Script(head, row(letters, Atom("tight", "∼"), _as_one(variables.members)))
    inner = body.followed() if given.members else body
    return Piece(row(head, Fenced(_conditioned(inner.layout, given.members, COMMA), "[]")))


def of_set(variables: int, symbols: Symbols) -> Piece:
    """The claim's random variables that have a bit in this number."""
    return group([variable(symbols.random_variables[place]) for place in places_in(variables)])


def quantity(of: Independence, symbols: Symbols, base: Piece | None = None) -> Piece:
    """I(left; right | given), or H(left | given) if the two are one set."""
    left, right, given = (of_set(each, symbols) for each in of)
    if of.left == of.right:
        return _entropy(symbols, left, given=given, base=base or _NONE)
    return _information(symbols, left, right, given, base or _NONE)


def relation(of: Independence, symbols: Symbols) -> Piece:
    """That this quantity is 0."""
    left, right, given = (of_set(each, symbols) for each in of)
    if of.left == of.right:
        return _is_function(symbols, left, given)
    return _independent(symbols, left, right, given)


def declared(sizes: Sequence[Layout], symbols: Symbols) -> Layout:
    """Random variables X, Y with n, m values."""
    names = symbols.random_variables
    is_alike = len(names) > 1 and len(set(sizes)) == 1
    return row(
        sentence(f"random variable{'s' * (len(names) > 1)} "),
        joined(COMMA, names),
        words(" with "),
        sizes[0] if is_alike else joined(COMMA, sizes),
        words(" values each" if is_alike else " values"),
    )


_X, _Y, _Z = (variable(Atom("name", letter)) for letter in "XYZ")
_AT = event(True, _X, Piece(Atom("name", "x")))
_GIVEN_AT = event(True, _Y, Piece(Atom("name", "y")))
_UNITS = "in nats unless a base is named"
# For each function, without and with a condition: arguments to show it at, and what it then means.
_MEANINGS: dict[Callable[..., Any], tuple[list[Piece], Piece, str, str]] = {
    rv.P: (
        [_AT],
        _GIVEN_AT,
        "The probability that all the events happen.",
        "Conditional probability. It is undefined if the condition has probability 0.",
    ),
    rv.H: (
        [_X],
        _Y,
        f"Shannon entropy: −Σ_x P(x)·log P(x), with 0·log 0 = 0, {_UNITS}.",
        f"Conditional entropy: H(X,Y) − H(Y), {_UNITS}.",
    ),
    rv.I: (
        [_X, _Y],
        _Z,
        f"Mutual information: H(X) + H(Y) − H(X,Y), {_UNITS}.",
        f"Conditional mutual information: H(X,Z) + H(Y,Z) − H(X,Y,Z) − H(Z), {_UNITS}.",
    ),
    rv.law: (
        [_X],
        _Y,
        "The law of X. That of two random variables is a joint, with a row for each value of the "
        "first.",
        "The law of X given an event; or given Y, the channel with a row for each of its values. "
        "It is undefined if a condition has probability 0.",
    ),
    rv.independent: (
        [_X, _Y],
        _Z,
        "Independence: P(x,y) = P(x)·P(y), for all values.",
        "Conditional independence: P(x,y,z)·P(z) = P(x,z)·P(y,z), for all values.",
    ),
    rv.markov_chain: (
        [_X, _Y, _Z],
        _NONE,
        "A Markov chain: given the one before it, each is independent of all the earlier ones.",
        "",
    ),
}


def defined(
    function: Callable[..., Any], is_conditional: bool, symbols: Symbols
) -> tuple[Layout, str] | None:
    """The function on random variables in general, and its meaning. None if it is in words."""
    if function is rv.E:
        given = _GIVEN_AT if is_conditional else _NONE
        body = Piece(row(Atom("name", "f"), Fenced(_X.layout)))
        undefined = " It is undefined if the condition has probability 0." * is_conditional
        said = f"The mean of f(X), over the values that occur.{undefined}"
        return mean(0, [body, _X, given], symbols).layout, said
    if function not in _MEANINGS:
        return None
    arguments, condition, plain, conditional = _MEANINGS[function]
    if is_conditional:
        return _WRITERS[function](symbols, *arguments, given=condition).layout, conditional
    return _WRITERS[function](symbols, *arguments).layout, plain


def mass_defined(symbols: Symbols) -> tuple[Layout, str]:
    at = Fenced(Atom("name", "x"))
    meaning = "The probability that X = x. It is P(x) where the letter x says that X is meant."
    return row(_law(symbols, _X).layout, at), meaning
