"""`repair`. It imports on its first call, so that `from qifproof import *` loads no SciPy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qifproof.lemmas.lemma import Claim, Lemma

if TYPE_CHECKING:
    from qifproof.repairs.results import Repairs

DEFAULT_TIMEOUT = 10.0


def repair(
    claim: Lemma | Claim | str, timeout: float = DEFAULT_TIMEOUT, claim_timeout: float | None = None
) -> Repairs | tuple[Repairs, ...]:
    """The nearest true statements to a lemma, one claim of it, or the bundled lemma of this name.

    Each is verified, within these limits. A lemma with several claims gives a tuple.
    """
    from qifproof.repairs.search import repairs_of
    from qifproof.verification.runner import Options, claims_of, verify_claims

    options = Options(timeout, claim_timeout=claim_timeout)
    results = verify_claims(claims_of(claim, "repair"), options)
    found = tuple(repairs_of(result, options) for result in results)
    return found[0] if len(found) == 1 else found
