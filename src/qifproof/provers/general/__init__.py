"""The search for certificates on named sizes. Nothing here is trusted: the checker redoes it all.

splitting.py     each obligation in turn; cases, and ever more effort
consequences.py  what follows from the facts whatever the goal: signs, sums, cleared quotients
columns.py       closing one case, by a linear program that grows from the goal
moves.py         the facts that could cancel a monomial
context.py       the facts of one case, and the proofs of those that were derived
rewriting.py     working modulo the equations that simplify, such as Σ_y C[x, y] = 1
matching.py      finding one sum within another
writing.py       a proof as JSON
"""
