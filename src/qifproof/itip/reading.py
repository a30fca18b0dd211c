"""From a text to its records, within limits. What could mean two things is refused."""

import itertools
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from lark import Token, Tree

from qifproof.errors import QifproofError
from qifproof.itip import names
from qifproof.itip.grammar import parse
from qifproof.itip.slips import slip
from qifproof.itip.syntax import (
    Assertion,
    Comparison,
    Function,
    Group,
    Independent,
    MarkovChain,
    Measure,
    Problem,
    Sum,
    Summand,
    is_constant,
    scaled,
)

MAX_VARIABLES, MAX_CONSTRAINTS, MAX_CHARACTERS = 10, 100, 10_000
MAX_NESTING, MAX_DIGITS, MAX_SUMMANDS, MAX_GROUPS, MAX_NAME = 20, 30, 150, 20, 40

_SPELLINGS = {
    "≤": r"<= ≤ ≦ ⩽ \le \leq",
    "≥": r">= ≥ ≧ ⩾ \ge \geq",
    "=": "= ==",
    "≠": r"!= ≠ \ne \neq",
    "<": "<",
    ">": ">",
}
_RELATIONS = {typed: sign for sign, each in _SPELLINGS.items() for typed in each.split()}

Node = Tree[Token]


def read(claim: str, constraints: Sequence[str] = ()) -> Problem:
    """A text among the `constraints` may have several, one on each line."""
    if sum(map(len, (claim, *constraints))) > MAX_CHARACTERS:
        raise QifproofError(f"the text is past the limit of {MAX_CHARACTERS:,} characters")
    if not all(text.strip() for text in (claim, *constraints)):
        raise QifproofError('the claim or a --given is empty; write one such as "H(X|Y) <= H(X)"')
    first, *more = _lines(claim)
    if more:
        raise slip(more[0], 0, "write the claim on one line, and each constraint after --given")
    lines = [line for text in constraints for line in _lines(text)]
    if len(lines) > MAX_CONSTRAINTS:
        raise QifproofError(f"{len(lines)} constraints are past the limit of {MAX_CONSTRAINTS}")
    readers = [_Reader(text) for text in (first, *lines)]
    _check_names(readers)
    claimed, *given = (reader.assertion() for reader in readers)
    return Problem(claimed, tuple(given))


def _lines(text: str) -> list[str]:
    """A formula from a paper may end with the punctuation of its sentence."""
    lines = (line.strip() for line in text.splitlines())
    return [line[:-1] if line[1:] and line[-1] in ".,;" else line for line in lines if line]


def _check_names(readers: Sequence["_Reader"]) -> None:
    places: dict[str, tuple[_Reader, Token]] = {}
    for reader in readers:
        for token in _names_under(reader.tree):
            places.setdefault(names.standard(token), (reader, token))
            if len(token) > MAX_NAME:
                raise reader.slip(token, f"this name is past the limit of {MAX_NAME} characters")
            if len(places) > MAX_VARIABLES:
                raise reader.slip(
                    token,
                    f"this variable is past the limit of {MAX_VARIABLES}; "
                    "make one variable of those that always occur together",
                )
    for name, (reader, token) in reversed(places.items()):
        if objection := names.objection(name, [other for other in places if other != name]):
            raise reader.slip(token, objection)


def _names_under(node: Node | Token) -> list[Token]:
    """In the order of the text."""
    trees = [] if isinstance(node, Token) else node.iter_subtrees()
    parts = [node, *(child for tree in trees for child in tree.children)]
    return sorted((p for p in parts if isinstance(p, Token) and p.type == "NAME"), key=_start)


def _group(node: Node | Token) -> Group:
    return tuple(map(names.standard, _names_under(node)))


def _start(node: Node | Token) -> int:
    return (node.start_pos or 0) if isinstance(node, Token) else node.meta.start_pos


class _Reader:
    """Of one line."""

    def __init__(self, text: str) -> None:
        depths = itertools.accumulate((each in "([{") - (each in ")]}") for each in text)
        for position, depth in enumerate(depths):
            if depth > MAX_NESTING:
                raise slip(text, position, f"brackets are past the limit of {MAX_NESTING} deep")
        self.text, self.tree = text, parse(text)
        for joint in self.tree.find_data("joint"):
            self._refuse_words(joint.children)

    def _refuse_words(self, parts: Sequence[Node | Token]) -> None:
        """psitip reads H(X Y) as H(X,Y). But H(X given Y) has no variable called "given"."""
        for pair in itertools.pairwise(parts):
            if "," not in pair and not all(
                map(names.is_symbol, (*_group(pair[0]), *_group(pair[1])))
            ):
                raise self.slip(
                    pair[1], 'write "," between two variables, or "|" before a condition'
                )

    def slip(self, node: Node | Token, message: str) -> QifproofError:
        return slip(self.text, _start(node), message)

    def assertion(self) -> Assertion:
        parts: list[Any] = self.tree.children
        match self.tree.data:
            case "comparison":
                return self._comparison(parts[::2], parts[1::2])
            case "independence":
                return Independent((_group(parts[0]), _group(parts[1])), _group(parts[2]))
            case "mutual":
                self._refuse_two_in_one(parts[:-1], least=2)
                return Independent(self._groups(parts[:-1:2]), _group(parts[-1]))
            case "listed_mutual":
                return Independent(self._groups(parts[::2]))
            case "function":
                return Function(_group(parts[0]), _group(parts[1]))
            case "chain":
                self._refuse_two_in_one(parts, least=3)
        if len(parts[::2]) < 3:
            raise slip(
                self.text,
                len(self.text),
                "a Markov chain has at least three parts, as in X -> Y -> Z. "
                'Write "Y:X" to say that Y is a function of X.',
            )
        return MarkovChain(self._groups(parts[::2]))

    def _groups(self, nodes: Sequence[Node]) -> tuple[Group, ...]:
        if len(nodes) > MAX_GROUPS:
            raise self.slip(nodes[MAX_GROUPS], f"this is past the limit of {MAX_GROUPS} parts")
        return tuple(map(_group, nodes))

    def _refuse_two_in_one(self, parts: Sequence[Any], least: int) -> None:
        """In A -> B -> C, D -> E -> F, the comma may end a chain of the `least` number of groups.

        In A/B/C,D/E/F it makes a pair, as that is Xitip's own spelling.
        """
        groups, links = parts[::2], parts[1::2]
        is_xitip = all(link in ("/", ".") for link in links)
        for group in groups[least - 1 : len(groups) - least + 1]:
            for comma in group.children[1::2]:
                if not is_xitip or self.text[comma.end_pos].isspace():
                    raise self.slip(
                        comma,
                        "this comma could make a pair or begin another constraint; put a pair "
                        "in brackets, and each constraint after a --given of its own",
                    )

    def _comparison(self, nodes: Sequence[Node], relations: Sequence[Token]) -> Comparison:
        sides = [self._sum(node) for node in nodes]
        self._check_length(nodes[-1], tuple(itertools.chain(*sides)))
        for relation, pair in zip(relations, itertools.pairwise(sides), strict=True):
            if all(map(is_constant, pair)):
                raise self.slip(relation, "this compares two numbers; one side needs an H or an I")
        return Comparison(tuple(sides), tuple(_RELATIONS[relation] for relation in relations))

    def _check_length(self, node: Node, summands: Sum) -> None:
        # I(X;Y;Z) counts as the two terms that it stands for.
        groups = (len(measure.groups) if measure else 0 for _, measure in summands)
        if sum(2 ** max(0, count - 2) for count in groups) > MAX_SUMMANDS:
            raise self.slip(node, f"the comparison is past the limit of {MAX_SUMMANDS} terms")

    def _sum(self, node: Node) -> Sum:
        """With its brackets multiplied out."""
        # A product leans to the left, and may be too long for recursion.
        operations = []
        while node.data in ("multiplied", "divided", "juxtaposed", "fraction"):
            operations.append(node)
            node = node.children[0]  # type: ignore[assignment]
        value = self._factor(node)
        for operation in reversed(operations):
            value = self._product(value, operation)
        return value

    def _factor(self, node: Node) -> Sum:
        parts: list[Any] = node.children
        match node.data:
            case "number":
                return (Summand(self._number(parts[0])),)
            case "entropy":
                measure = Measure((_group(parts[0]),), _group(parts[1]) if parts[1:] else ())
                return (Summand(Fraction(1), measure),)
            case "information":
                return (Summand(Fraction(1), Measure(self._groups(parts[:-1]), _group(parts[-1]))),)
        summands: Sum = ()
        sign = 1
        for part in parts:
            if isinstance(part, Token):
                sign *= -1 if part.type == "MINUS" else 1
            else:
                summands += scaled(self._sum(part), sign)
                sign = 1
                self._check_length(part, summands)
        if is_constant(summands):
            total = sum((coefficient for coefficient, _ in summands), Fraction(0))
            return self._within_digits(node, (Summand(total),))
        return summands

    def _product(self, left: Sum, node: Node) -> Sum:
        last: Any = node.children[-1]
        right = self._sum(last)
        if node.data == "juxtaposed" and is_constant(right):
            raise self.slip(last, "write * or another sign before this number")
        if node.data in ("divided", "fraction"):
            if not is_constant(right):
                raise self.slip(last, "only a number can divide; multiply both sides instead")
            if right[0].coefficient == 0:
                raise self.slip(last, "this divides by 0")
            product = scaled(left, 1 / right[0].coefficient)
        elif is_constant(left):
            product = scaled(right, left[0].coefficient)
        elif is_constant(right):
            product = scaled(left, right[0].coefficient)
        else:
            raise self.slip(last, "a product of two measures is not linear; is a + or - missing?")
        return self._within_digits(last, product)

    def _number(self, token: Token) -> Fraction:
        digits, _, exponent = token.lower().partition("e")
        count = len(re.sub(r"\D", "", digits))
        if len(exponent) > MAX_DIGITS or count + abs(int(exponent or 0)) > MAX_DIGITS:
            raise self._too_many_digits(token)
        # The normal form of ½ has a fraction slash.
        return Fraction(unicodedata.normalize("NFKC", token).replace("⁄", "/"))

    def _within_digits(self, node: Node, summands: Sum) -> Sum:
        for coefficient, _ in summands:
            if max(abs(coefficient.numerator), coefficient.denominator) > 10**MAX_DIGITS:
                raise self._too_many_digits(node)
        return summands

    def _too_many_digits(self, node: Node | Token) -> QifproofError:
        return self.slip(node, f"this number is past the limit of {MAX_DIGITS} digits")
