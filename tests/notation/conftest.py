"""A reader of Σ notation, which shares no code with the printer."""

import operator
import re
from fractions import Fraction
from itertools import product

import pytest

RELATIONS = {
    " ≤ ": operator.le, " < ": operator.lt, " ≥ ": operator.ge, " > ": operator.gt,
    " = ": operator.eq, " ≠ ": operator.ne,
}  # fmt: skip
CONNECTIVES = {" ∧ ": operator.and_, " ∨ ": operator.or_, " ⇒ ": lambda a, b: b or not a}
BINDERS = {
    "Σ": sum, "max": max, "min": min, "∀": all, "∃": any,
    "argmax": lambda values: values.index(max(values)),
}  # fmt: skip
FUNCTIONS = {
    "max": max,
    "min": min,
    "ratio": lambda a, b, if_zero: Fraction(a) / b if b else if_zero,
    "total_variation": lambda p, r: Fraction(sum(abs(a - b) for a, b in zip(p, r, strict=True)), 2),
}
NAME = "[^\\W\\d²³]′*[₀-₉]*′*"


def lifted(function, *parts):
    return lambda at: function(*(part(at) for part in parts))


class Reader:
    """`known` has the sizes, the variables and what has been defined. A formula becomes a function
    of its indices. `axes` gives the size of a letter that comes without one.
    """

    def __init__(self, known, axes=None):
        self.known, self.axes = dict(known), dict(axes or {})

    def read(self, source):
        self.rest = source
        formula = self.condition()
        assert not self.rest, f"{self.rest!r} is left of {source}"
        return formula

    def define(self, line):
        """name(x,y) = meaning, perhaps with the index at which it is attained."""
        line, _, witness = re.sub(" for [^ ]*$", "", line).partition(", attained at ")
        head, meaning = line.split(" = ", 1)
        self.bind(head, self.read(meaning))
        if witness:
            lowest = meaning.startswith("min")
            below, body = meaning[3:].split(" ", 1)
            self.bind(witness, self.read(f"argmax{below} {'(−1)·' * lowest}{body}"))

    def bind(self, head, formula):
        name, *indices = re.findall("[^(,)]+", head)
        assert name not in self.known, f"{name} has two meanings"
        function = lambda *values: formula(dict(zip(indices, values, strict=True)))  # noqa: E731
        self.known[name] = function if indices else function()

    def take(self, *patterns, literal=True):
        for pattern in patterns:
            if found := re.match(re.escape(pattern) if literal else pattern, self.rest):
                self.rest = self.rest[found.end() :]
                return found[0]
        return None

    def until(self, closing, rule):
        found = rule()
        assert self.take(closing), self.rest
        return found

    def listed(self, closing):
        items = []
        while not self.take(closing):
            self.take(", if_zero = ", "; ", ", ", ",")
            items.append((lambda at: ...) if self.take("·") else self.condition())
        return items

    def restricted(self):
        """The indices below a Σ, and the guard that may follow them."""
        below = self.take("[^ ]* ", literal=False)
        return below, self.until("} ", self.condition) if below.endswith(": ") else None

    def bound(self, sign, below, body, guard=None):
        pairs = [part.partition("<")[::2] for part in below.strip("_{}: ").split(",")]
        letters = [letter for letter, _ in pairs]
        sizes = [self.known[size or self.axes[letter.rstrip("′")]] for letter, size in pairs]
        for letter, size in pairs:
            assert letter not in self.known, f"{letter} has two meanings"
            assert not size or self.axes.setdefault(letter, size) == size, f"{letter} has two sizes"

        def value(at):
            assert len({*letters, *at}) == len(letters) + len(at), f"{letters} hides another index"
            each = (dict(zip(letters, x, strict=True)) for x in product(*map(range, sizes)))
            kept = (at | indices for indices in each if not guard or guard(at | indices))
            return BINDERS.get(sign, list)(list(map(body, kept)))

        return value

    def condition(self):
        if sign := self.take("∀", "∃"):
            return self.bound(sign, self.take("[^:]*: ", literal=False), self.condition())
        left = self.relation()
        while sign := self.take(*CONNECTIVES):
            left = lifted(CONNECTIVES[sign], left, self.relation())
        return left

    def relation(self):
        left = self.sum()
        return (
            lifted(RELATIONS[sign], left, self.sum()) if (sign := self.take(*RELATIONS)) else left
        )

    def sum(self):
        left = lifted(operator.neg, self.product()) if self.take("−") else self.product()
        while sign := self.take(" + ", " − "):
            left = lifted(operator.add if sign == " + " else operator.sub, left, self.product())
        return left

    def product(self):
        left = self.factor()
        while (sign := self.take("·", "/")) or re.match(r"[\w(]", self.rest):
            left = lifted(operator.truediv if sign == "/" else operator.mul, left, self.factor())
        return left

    def factor(self):
        if sign := self.take("(Σ|max|min|argmax)(?=_)", literal=False):
            below, guard = self.restricted()
            binder = self.bound(sign, below, self.product(), guard)
            assert not re.match(" [+−] ", self.rest), "the end of its scope is not clear"
            return binder
        base = self.atom()
        if self.take("^("):
            # An exponent has no space around its signs.
            end = next(
                k
                for k in range(len(self.rest))
                if self.rest.count(")", 0, k + 1) > self.rest.count("(", 0, k)
            )
            spaced = re.sub(r"(?<=[^( ])([+−])", r" \1 ", self.rest[:end])
            self.rest = spaced + self.rest[end:]
            return lifted(pow, base, self.until(")", self.sum))
        if self.take("^"):
            exponent = self.atom()
            assert not re.match(r"[\w(^]", self.rest), "the end of its exponent is not clear"
            return lifted(pow, base, exponent)
        power = self.take("²", "³")
        return lifted(pow, base, lambda at: "²³".index(power) + 2) if power else base

    def atom(self):
        if digits := self.take("[0-9]+", literal=False):
            return lambda at: Fraction(digits)
        if self.take("|"):
            return lifted(abs, self.until("|", self.sum))
        if self.take("["):
            body = self.until("]", self.sum)
            return self.bound("", self.take("_{.*?}", literal=False), body)
        if self.take("("):
            inner = self.condition()
            if not self.take(" if "):
                return self.until(")", lambda: inner)
            test, other = self.until(", else ", self.condition), self.until(")", self.sum)
            return lambda at: inner(at) if test(at) else other(at)
        words = sorted((w for w in (*self.known, *FUNCTIONS) if w[:2].isalpha() and w[1:]), key=len)
        name = self.take(*reversed(words), NAME, literal=False)
        assert name, self.rest
        meaning = self.known.get(name, FUNCTIONS.get(name))
        if callable(meaning) and self.take("("):
            return lifted(meaning, *self.listed(")"))
        if self.take("["):
            return lifted(entry, lambda at: meaning, *self.listed("]"))
        return lambda at: at[name] if meaning is None else meaning


def entry(table, *indices):
    if not indices:
        return table
    first, *rest = indices
    return [entry(row, *rest) for row in table] if first is ... else entry(table[int(first)], *rest)


@pytest.fixture
def reader():
    return Reader


@pytest.fixture
def point():
    """Random arguments for a claim, at random sizes; and those sizes."""

    def draw(claim, rng):
        sizes = {size: rng.randint(1, 3) for size in claim.sizes}
        fixed, entries = claim.at(list(sizes.values())), []
        for domain in fixed.domains.values():
            values = [
                (domain.low or 0) + Fraction(rng.randint(1, 9), 9) for _ in range(domain.count)
            ]
            for run in domain.simplices:
                values[run.start : run.stop] = [
                    values[i] / sum(values[j] for j in run) for i in run
                ]
            entries += values
        return fixed.arguments(entries), sizes

    return draw
