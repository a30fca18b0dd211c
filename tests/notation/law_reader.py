"""What is printed of random variables, evaluated from the outcomes of their law."""

import math
import re
from collections import Counter

from qifproof.rv import RandomVariable, law

TOLERANCE = 1e-9


class LawReader:
    """`known` has the random variables by their printed names. Each method reads plain text."""

    def __init__(self, known):
        self.variables = {k: v for k, v in known.items() if isinstance(v, RandomVariable)}

    def group(self, said):
        """None unless it names random variables alone."""
        names = re.findall(r"[^\s(),]+", said)
        return [self.variables[n] for n in names] if self.variables.keys() >= {*names} else None

    def masses(self, variables):
        found = Counter()
        for outcome, probability in variables[0].law.support.items():
            found[tuple(outcome[variable.place] for variable in variables)] += probability
        return found

    def entropy(self, variables):
        return -sum(p * math.log(p) for p in self.masses(variables).values()) if variables else 0.0

    def information(self, left, right, given):
        both = self.entropy(left + given) + self.entropy(right + given)
        return both - self.entropy(left + right + given) - self.entropy(given)

    def quantity(self, said):
        """What stands in the brackets of H(X | Z) or I(X;Y | Z), or else None."""
        pair, _, given = said.partition(" | ")
        groups = [self.group(each) for each in (*(pair.split(";") * 2)[:2], given)]
        return None if None in groups else self.information(*groups)

    def condition(self, said):
        """The truth of an independence, a chain or a function; or else None."""
        if " → " in said:
            links = list(map(self.group, said.split(" → ")))
            pasts = [[v for link in links[:k] for v in link] for k in range(len(links))]
            triples = [(pasts[k], links[k + 1], links[k]) for k in range(1, len(links) - 1)]
            return all(self.information(*triple) < TOLERANCE for triple in triples)
        for pattern, quantity in (" ⊥ ", ";"), (" is a function of ", " | "), (" is constant", ""):
            if pattern in said:
                return self.quantity(said.replace(pattern, quantity)) < TOLERANCE
        return None

    def table(self, below):
        """P_{X,(Y,Z)}, from its subscript."""
        return law(*map(self.group, re.findall(r"\([^)]*\)|[^,()]+", below)))

    def mass(self, below, letters, indices):
        """Without a subscript, the letters of the indices name the variables."""
        names = below or ",".join(letter.rstrip("′").upper() for letter in letters)
        return self.masses(self.group(names))[tuple(indices)]
