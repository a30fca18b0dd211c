"""The independent checker. It imports the standard library and logic's plain data, no more.

certificate.py  the entry points, and what a certificate must contain
polynomials.py  polynomial arithmetic, and the reading of numbers
sums.py         the normal form of sums over named sizes
facts.py        facts about polynomials, and a statement of fixed size as such facts
families.py     a statement on named sizes as such facts
embedded.py     reading a statement on named sizes that a certificate carries
specializing.py that such a statement implies a claim of fixed size
extension.py    a statement with the laws and middle steps that a certificate puts into it
logarithms.py   the laws of logarithms and roots
proofs.py       a proof as a typed tree, and the reading of its parts
rules.py        the rules of proof
witnesses.py    the rules that name a new unknown: a mixture's shares, or a quotient
renaming.py     the rule by which one case stands for its images
budget.py       how much work a certificate may ask for
points.py       exact evaluation, at rational and algebraic points
"""
