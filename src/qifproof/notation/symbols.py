"""How each symbol of one claim looks. All names come from here, so none stands for two things."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, permutations, takewhile
from string import digits
from typing import Any

from qifproof.lemmas.domains import Domain
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.statement import Size
from qifproof.notation.layout import (
    GREEK,
    Atom,
    Fenced,
    Layout,
    Script,
    joined,
    row,
    symbol,
)
from qifproof.notation.measures import LETTERS
from qifproof.notation.measures.forms import Measure
from qifproof.notation.text import text

# The words of the notation itself.
_WORDS = ("max", "min", "true", "false", "True", "False", "None", "and", "if", "else", "otherwise")
# Greek and Cyrillic letters, and those that fonts draw the same.
_TWINS = str.maketrans(
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο" + "АВЕКМНОРСТХаеорсухіјѕГПФ",
    "ABEZHIKMNOPTYXo" + "ABEKMHOPCTXaeopcyxijsΓΠΦ",
)
# The letters of the functions of random variables, and their form where a variable has the letter.
_HEADS = {"P": "ℙ", "E": "𝔼", "H": "ℍ", "I": "𝕀"}
_ACCENTS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0304"}


class Symbols:
    """First come, first served: `reserved` names, the variables, the `sizes`, then whatever asks.

    `functions` are those that are written by name, and `flags` the options written without = True.
    An entry of one of the `convex_functions` is never shown: its name stands for each.
    In the notation of the `field`, tables get its letters, and `measures` its symbols.

    The `law` is that of the variables that are random. `heads` has the letters P, E, H and I for
    them, and `shared` those that a measure on tables may have too.
    """

    def __init__(
        self,
        shapes: Mapping[str, Sequence[Size]],
        reserved: Iterable[str],
        sizes: Sequence[str],
        field: bool = False,
        law: Domain | None = None,
    ) -> None:
        labels = law.labels if law else ()
        self.field, self.measures = field, dict[Callable[..., Any], Measure]()
        sources, shapes = list(shapes), _accented(shapes, labels, sizes)
        shapes = _lettered(shapes, sizes) if field else shapes
        self.functions: dict[Callable[..., Any], str] = {}
        self.flags: set[str] = set()
        self.convex_functions: set[Layout] = set()
        self._spellings = {*_WORDS, *reserved}
        if any(isinstance(size, str) for shape in shapes.values() for size in shape):
            self._spellings |= {OPERATORS[op].sign for op in BINDERS}
        looks = {name: _look(name) for name in shapes}
        self._taken = {_unpadded(_look(name)) for name in (*self._spellings, *shapes)}
        # Any number after one of these would be read as an index.
        self._indexed = {
            looks[name]
            for name, shape in shapes.items()
            if len(shape) == 1 or (shape and len(looks[name].rstrip(digits)) == 1)
        }
        # Variables that would look alike are all written as in the source.
        self._verbatim: set[str] = set()
        for (one, ours), (other, theirs) in permutations(looks.items(), 2):
            entry = theirs in self._indexed and _is_entry(ours, theirs)
            if entry or _unpadded(ours) == _unpadded(theirs):
                self._verbatim |= {one, other}
        self._variables: dict[str, Layout] = {}
        for source, name in zip(sources, shapes, strict=True):
            stem, primes = name.rstrip("'"), "′" * name.count("'")
            layout = Atom("name", stem) if name in self._verbatim else symbol(stem)
            layout = row(layout, Atom("tight", primes)) if primes else layout
            while (spelling := text(layout).translate(_TWINS)) in self._spellings:
                layout = Atom("name", text(layout) + "′")
            self._spellings.add(spelling)
            self._variables[source] = layout
        self.sizes = {size: symbol(self.primed(size.replace("'", "′"))) for size in sizes}
        self.random_variables = [self._variables[label] for label in labels]
        lowered = [text(name).lower() for name in self.random_variables]
        are_apart = law and len({*law.sizes}) == len({*lowered}) == len(labels)
        # The letter of each one's values, if no two have a letter or a size in common.
        self._values = dict(enumerate(lowered if are_apart else ()))
        self.shared = {letter for letter in _HEADS if labels and self.take(letter)}
        self.heads = {
            letter: Atom("name", letter if letter in self.shared else other)
            for letter, other in _HEADS.items()
        }

    @cached_property
    def has_euler(self) -> bool:
        """Whether e is free to stand for Euler's number. From now on it is in use."""
        return self.take("e")

    def mass(self, places: Sequence[int], indices: Sequence[Layout]) -> Layout:
        """P(x,z) if the letters say which random variables are meant, and else P_{X,Z}(0,1)."""
        names, comma = [self.random_variables[place] for place in places], Atom("tight", ",")
        letters = [text(index).rstrip("′") for index in indices]
        is_plain = letters == [self._values.get(place) for place in places]
        head = self.heads["P"] if is_plain else Script(self.heads["P"], joined(comma, names))
        return row(head, Fenced(joined(comma, indices)))

    def __getitem__(self, variable: str) -> Layout:
        """A variable, or an entry of one such as `joint[0,1]`. Any other name is the law's."""
        name, _, index = variable.removesuffix("]").partition("[")
        if self.random_variables and name not in self._variables:
            if not index:
                return self.heads["P"]
            indices = [Atom("number", each) for each in index.split(",")]
            return self.mass(range(len(indices)), indices)
        whole = self._variables[name]
        if whole in self.convex_functions:
            return whole
        if index and (name in self._verbatim or isinstance(whole, Script)):
            return row(whole, Fenced(Atom("number", index), "[]"))
        return Script(whole, Atom("number", index)) if index else whole

    def any(self, name: str) -> Layout:
        """Take the name, with as many primes as it needs."""
        return symbol(self.primed(name))

    def take(self, name: str) -> bool:
        """Whether the name looked like no other. From now on it is in use."""
        look = _look(name)
        if _unpadded(look) in self._taken or any(_is_entry(look, table) for table in self._indexed):
            return False
        self._taken.add(_unpadded(look))
        self._spellings.add(name.translate(_TWINS))
        return True

    def local(self, name: str, is_table: bool) -> Layout | None:
        """Take the name of a local variable, if it is free."""
        options = [LETTERS[name]] if self.field and is_table and name in LETTERS else []
        return next((symbol(each) for each in (*options, name) if self.take(each)), None)

    def primed(self, name: str) -> str:
        """Take the name, with as many primes as it needs."""
        return next(filter(self.take, _primes(name)))

    def fresh(self, letter: str) -> Layout:
        """The letter with the next subscript that is free."""
        letter = next(stem for stem in _primes(letter) if stem not in self._indexed)
        start = len(self._taken) if len(self._taken) > 99 + len(_WORDS) else 1
        return indexed(letter, next(n for n in count(start) if self.take(f"{letter}{n}")))

    def first_of(self, names: Sequence[str]) -> Layout:
        """Take the first name that is free, or else the first with a subscript."""
        free = next(filter(self.take, names), None)
        return Atom("name", free) if free else self.fresh(names[0])

    def run_together(self, left: Layout, right: Layout) -> bool:
        """Whether two factors, side by side, would spell a name: `a` and `b` where `ab` is one."""
        tail = "".join(takewhile(str.isalpha, reversed(text(left))))[::-1].translate(_TWINS)
        head = "".join(takewhile(str.isalpha, text(right))).translate(_TWINS)
        runs = {tail[i:] + head[: j + 1] for i in range(len(tail)) for j in range(len(head))}
        return bool(runs) and any(name.rstrip(digits) in runs for name in self._spellings)


def _accented(
    shapes: Mapping[str, Sequence[Size]], labels: Sequence[str], sizes: Sequence[str]
) -> dict[str, Sequence[Size]]:
    """The random variable `Yhat` or `Y_hat` is Ŷ, unless another would look the same."""

    def accented(name: str) -> str:
        found = re.fullmatch(rf"([A-Za-z])_?({'|'.join(_ACCENTS)})", name)
        if not (found and name in labels):
            return name
        return unicodedata.normalize("NFC", found[1] + _ACCENTS[found[2]])

    looks = [accented(name) for name in (*shapes, *sizes)]
    return {
        accented(name) if looks.count(accented(name)) == 1 else name: shape
        for name, shape in shapes.items()
    }


def _lettered(
    shapes: Mapping[str, Sequence[Size]], sizes: Sequence[str]
) -> dict[str, Sequence[Size]]:
    """`joint` is J, unless something else starts like that."""
    stems = {_look(name).rstrip(digits) for name in (*shapes, *sizes)}
    free = {name: letter for name, letter in LETTERS.items() if _look(letter) not in stems}
    return {free.get(name, name) if shape else name: shape for name, shape in shapes.items()}


def indexed(letter: str, index: object) -> Layout:
    return Script(Atom("name", letter), Atom("number", str(index)))


def _primes(name: str) -> Iterator[str]:
    return (name + "′" * primes for primes in count())


def _look(name: str) -> str:
    """The same for names that a reader would confuse: `alpha` and `α`, or `x1` and `x_1`."""
    name = name.replace("'", "′")
    stem = name.translate(_TWINS).rstrip(digits)
    index = name[len(stem) :]
    stem = stem.removesuffix("_") if index or stem == "lambda_" else stem
    return GREEK.get(stem, stem) + index


def _unpadded(look: str) -> str:
    """x₀₁ would be read as x₁."""
    stem = look.rstrip(digits)
    return stem + look[len(stem) : -1].lstrip("0") + look[-1] if stem != look else look


def _is_entry(look: str, table: str) -> bool:
    return look.startswith(table) and look[len(table) :].isdigit()
