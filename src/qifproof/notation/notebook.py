"""Tables, claims and results as a notebook displays them."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain

from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.parts import is_named
from qifproof.kernel.tables import Table
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.tracing import Trace, trace, trace_afresh
from qifproof.notation.headlines import other_parts, title
from qifproof.notation.latex import latex, latex_lines
from qifproof.notation.layout import Atom, Line, row, sentence, value, words
from qifproof.notation.lines import defined
from qifproof.notation.statements import counterexample, statement
from qifproof.verification.counterexamples import Counterexample
from qifproof.verification.results import Result, Results

_MOST_ENTRIES = 400


def as_latex(shown: object) -> str | None:
    """None, which a notebook takes as "use repr", for a table that is large or symbolic."""
    if isinstance(shown, Result | Results):
        results = shown if isinstance(shown, Results) else [shown]
        return _display(_lines(trace(r.claim), r.label, r.counterexample) for r in results)
    if isinstance(shown, Lemma | Claim):
        trace_afresh(claims := shown.claims if isinstance(shown, Lemma) else [shown])
        return _display(_lines(trace(claim)) for claim in claims)
    if not isinstance(shown, Table) or is_named(shown) or len(shown.entries) > _MOST_ENTRIES:
        return None
    numeric = all(isinstance(entry, Fraction | int) for entry in shown.entries)
    if not numeric:
        return None
    if isinstance(shown, ConvexFunction):
        return f"${latex(defined(Atom('name', 'f'), shown))}$"
    return f"${latex(value(shown))}$"


def _lines(traced: Trace, verdict: str = "", found: Counterexample | None = None) -> list[Line]:
    written = statement(traced, field=True)
    heading = row(Atom("name", traced.claim.id), *[words(f" is {verdict}")] * bool(verdict))
    failure = counterexample(found) if found else []
    return [Line("", heading), *_part(traced.claim), *written.lines, *failure]


def _part(claim: Claim) -> list[Line]:
    if not claim.part:
        return []
    said = " ".join([title(claim), *other_parts(claim)])
    return [Line("", sentence(said.replace("`", "")))]


def _display(blocks: Iterable[list[Line]]) -> str:
    return f"$$\n{latex_lines(chain.from_iterable(blocks))}\n$$"
