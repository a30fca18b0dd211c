"""The independent checker. It imports the standard library and logic's plain data, no more.

It turns a statement into facts about polynomials. A proof refutes the failure of each obligation:
it splits into cases, and closes each by a Positivstellensatz identity, which the checker multiplies
out. Anything else that it may use is an instance of a theorem, which it cites.

certificate.py  the entry points, and what a certificate must contain
theorems.py     the type of what it has found proved
arguments.py    a certificate's proofs, read into typed trees
polynomials.py  polynomial arithmetic, and the reading of numbers
sums.py         the normal form of sums over named sizes
facts.py        facts about polynomials, and a statement of fixed size as such facts
families.py     a statement on named sizes as such facts
embedded.py     reading a statement that a certificate carries
specializing.py that a statement on named sizes implies a claim of fixed size
extension.py    a statement with the facts and middle steps that a certificate puts into it
citing.py       the rule that puts in an instance of a theorem
gibbs.py        the law of logarithms
proofs.py       a proof as a typed tree, and the reading of its parts
rules.py        the rules of proof
witnesses.py    the rules that name a new unknown: a mixture's shares, or a quotient
renaming.py     the rule by which one case stands for its images
budget.py       how much work a certificate may ask for
points.py       exact evaluation, at rational and algebraic points
"""
