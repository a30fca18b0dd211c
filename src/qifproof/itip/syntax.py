"""What a text says, as records. `str` of each is how it is echoed."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

Group = tuple[str, ...]  # The names of some random variables, taken together.


def _bracketed(group: Group) -> str:
    return f"({','.join(group)})" if len(group) > 1 else group[0]


def _condition(given: Group) -> str:
    return f" | {','.join(given)}" if given else ""


@dataclass(frozen=True)
class Measure:
    """The entropy of one group, or the mutual information among several."""

    groups: tuple[Group, ...]
    given: Group = ()

    def __str__(self) -> str:
        letter = "H" if len(self.groups) == 1 else "I"
        return f"{letter}({';'.join(map(','.join, self.groups))}{_condition(self.given)})"


class Summand(NamedTuple):
    """A multiple of a measure, or with no measure a constant."""

    coefficient: Fraction
    measure: Measure | None = None


Sum = tuple[Summand, ...]


def is_constant(summands: Sum) -> bool:
    return all(measure is None for _, measure in summands)


def scaled(summands: Sum, factor: Fraction | int) -> Sum:
    return tuple(Summand(coefficient * factor, measure) for coefficient, measure in summands)


def in_pairs(measure: Measure) -> Sum:
    """With at most two groups in each measure, by I(X;Y;Z) = I(X;Y) − I(X;Y | Z)."""
    if len(measure.groups) <= 2:
        return (Summand(Fraction(1), measure),)
    fewer, last = measure.groups[:-1], measure.groups[-1]
    conditioned = in_pairs(Measure(fewer, measure.given + last))
    return in_pairs(Measure(fewer, measure.given)) + scaled(conditioned, -1)


def spelled(summands: Sum) -> str:
    text = ""
    for coefficient, measure in summands:
        if coefficient < 0:
            text += " − " if text else "−"
        elif text:
            text += " + "
        size = abs(coefficient)
        text += str(size) if not measure else str(measure) if size == 1 else f"{size} {measure}"
    return text


@dataclass(frozen=True)
class Comparison:
    """Each of the `relations`, one of ≤ ≥ < > = ≠, stands between two neighbouring sides."""

    sides: tuple[Sum, ...]
    relations: tuple[str, ...]

    def __str__(self) -> str:
        first, *others = map(spelled, self.sides)
        pairs = zip(self.relations, others, strict=True)
        return first + "".join(f" {relation} {side}" for relation, side in pairs)


@dataclass(frozen=True)
class MarkovChain:
    groups: tuple[Group, ...]

    def __str__(self) -> str:
        return " → ".join(map(_bracketed, self.groups))


@dataclass(frozen=True)
class Independent:
    """The groups are mutually independent."""

    groups: tuple[Group, ...]
    given: Group = ()

    def __str__(self) -> str:
        if len(self.groups) == 2:
            return " ⊥ ".join(map(_bracketed, self.groups)) + _condition(self.given)
        given = f" given {_bracketed(self.given)}" if self.given else ""
        return f"{', '.join(map(_bracketed, self.groups))} are mutually independent{given}"


@dataclass(frozen=True)
class Function:
    value: Group
    argument: Group

    def __str__(self) -> str:
        return f"{_bracketed(self.value)} is a function of {_bracketed(self.argument)}"


Assertion = Comparison | MarkovChain | Independent | Function


def summands_in(assertion: Assertion) -> list[Summand]:
    sides = assertion.sides if isinstance(assertion, Comparison) else ()
    return [summand for side in sides for summand in side]


def names_in(assertion: Assertion) -> list[str]:
    """In order of appearance, with repetitions."""
    match assertion:
        case Comparison():
            measures = (measure for _, measure in summands_in(assertion) if measure)
            groups = [group for measure in measures for group in (*measure.groups, measure.given)]
        case MarkovChain():
            groups = list(assertion.groups)
        case Independent():
            groups = [*assertion.groups, assertion.given]
        case Function():
            groups = [assertion.value, assertion.argument]
    return [name for group in groups for name in group]


@dataclass(frozen=True)
class Problem:
    claim: Assertion
    constraints: tuple[Assertion, ...] = ()

    @property
    def variables(self) -> list[str]:
        """The constraints' come first, so that a Markov chain keeps its order."""
        assertions = *self.constraints, self.claim
        return list(dict.fromkeys(name for each in assertions for name in names_in(each)))

    @property
    def summands(self) -> list[Summand]:
        return [
            summand for each in (*self.constraints, self.claim) for summand in summands_in(each)
        ]

    @property
    def is_in_bits(self) -> bool:
        """ITIP counts in bits. The unit matters only beside a constant other than 0."""
        return any(coefficient and not measure for coefficient, measure in self.summands)

    @property
    def remarks(self) -> list[str]:
        """The choices that were made in reading it, and what may be a slip."""
        remarks = ["Entropies are in bits."] if self.is_in_bits else []
        for measure in dict.fromkeys(measure for _, measure in self.summands):
            if measure and len(measure.groups) > 2:
                remarks.append(f"{measure} stands for {spelled(in_pairs(measure))}.")
        named = [name for each in self.constraints for name in names_in(each)]
        claimed = names_in(self.claim)
        if lone := [name for name in named if named.count(name) == 1 and name not in claimed]:
            remarks.append(f"Named only once, and not in the claim: {', '.join(lone)}.")
        return remarks

    def __str__(self) -> str:
        constraints = " and ".join(map(str, self.constraints))
        return f"If {constraints}, then {self.claim}." if constraints else f"{self.claim}."
