"""Running the checks on a claim, weighing their answers, and keeping the evidence.

A claim gets four checks: random testing on exact inputs, a search for a certificate, and the SMT
solvers z3 and cvc5. They run as a portfolio, side by side and within limits, together with a local
search for a counterexample, which is called the hunt. The searches only propose. A certificate
counts once the checker has made a `Theorem` of it, and a counterexample once it has been evaluated
exactly. Checks that contradict each other give the verdict "conflict". Certificates and scripts are
stored, so that a later run can replay them without a search.

runner.py           verifying many claims, each after the lemmas that it uses
replay.py           verdicts from stored evidence alone
timed.py            tracing and examining one claim within its limits
examination.py      the four checks on one claim
sizes.py            the same for a claim about every size
random_variables.py and for one about random variables
racing.py           the search, the solvers and the hunt, side by side
exploring.py        examples and counterexamples at one size
solving.py          the solvers' rounds
searching.py        the search, with the lemmas that it may cite
citations.py        which those are, and which claims a certificate cites
generalizing.py     proving a fixed size by a proof for every size
trivial_sizes.py    sizes at which an example shows nothing
verdicts.py         the verdict, from what the checks found
advice.py           what to tell the author of a claim that is not proved
counterexamples.py  describing a counterexample
open_parts.py       describing where the search stopped
gaps.py             describing what a proof by citation lacks
quantified.py       expanding a claim with quantifiers, and having its parts verified
expansions.py       the evidence for such a claim
wholes.py           its verdict, from those on its parts
denials.py          describing a point at which it fails
results.py          what a caller gets
store.py            the files of evidence
keeping.py          writing those that are missing or stale
stored.py           checking a stored certificate
migration.py        reading the certificates of earlier releases
orphans.py          evidence that no claim owns
limits.py           the limits for a whole claim
workers.py          the processes in which the provers run
mutation/           a claim with changes, for `mutate` and `repair`
"""
