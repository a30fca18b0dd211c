"""The real functions that a lemma may call, each described by one record.

Evaluators, solvers, printers, the checker and the export to Coq read the record, and name no
function themselves. To the checker a function's value is any number, but for the laws that a
certificate cites. CONTRIBUTING.md walks through adding one.

record.py    what a record says
patterns.py  the terms in which a law is written
"""

from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.functions.exponential import EXP
from qifproof.logic.functions.logarithm import LOG, XLOGY
from qifproof.logic.functions.power import POWER
from qifproof.logic.functions.root import SQRT

_PRIMITIVE = (LOG, SQRT, EXP, POWER, CONVEX)
_DEFINED = (XLOGY,)

# Those that a statement has. The others are abbreviations.
PRIMITIVES = {function.name: function for function in _PRIMITIVE}
ABBREVIATIONS = {function.name: function for function in _DEFINED}
FUNCTIONS = PRIMITIVES | ABBREVIATIONS
LAWS = {law.name: law for function in _PRIMITIVE for law in function.laws}
