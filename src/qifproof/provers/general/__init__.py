"""The search for certificates on named sizes. Nothing here is trusted: the checker redoes it all.

prover.py        each obligation in turn, with ever more effort
cases.py         refuting one case, or splitting it
guesses.py       signs and zeros that often hold, each tried with little effort
consequences.py  what follows from a fact by computation: it summed, cleared or unfolded
columns.py       closing one case, by a linear program that grows from the goal
factoring.py     closing one whose goal is a product, by the sign of each factor
moves.py         the facts that could cancel a monomial
squares.py       the squares that a statement writes
context.py       what one case assumes and derives, with the proofs
knowledge.py     its facts, kept so that they are quick to find
atoms.py         finding things among the checker's definitions
rewriting.py     working modulo the equations that simplify, such as Σ_y C[x, y] = 1
matching.py      finding one sum within another
prices.py        what each step costs of the work that a search is allowed
writing.py       a proof as JSON
"""
