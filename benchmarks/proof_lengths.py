"""How long the printed proofs are: python benchmarks/proof_lengths.py [PATH ...]

It counts the lines that `qifproof show` prints under "Proof", with those that a long formula or
reason runs on to. Each part of a claim with quantifiers counts as a proof. Proofs by citation are
sought in the library and in the paths, whose claims are verified first if they have no evidence.
Exits with 1 if a target is missed.
"""

import statistics
import sys

from qifproof.audit.settling import settle
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.proofs.derivation import derivation, length
from qifproof.verification.citations import claims_cited
from qifproof.verification.runner import Options, verify_claims
from qifproof.verification.stored import Stored

CORE_MEDIAN, LONGEST_BY_CITATION = 12, 10


def certificates_of(result):
    """Its own, or those of its parts."""
    each = (result.parts or [result]) if result.certified else []
    return {part.claim: part.evidence.certificate for part in each}


def main(paths: list[str]) -> int:
    core = select([str(LIBRARY / "core")])
    others = [claim for claim in select([]) if Stored(claim).cited] + (
        select(paths) if paths else []
    )
    results = settle(list(dict.fromkeys(core + others)), verify_claims, Options())
    proofs = {claim: certificates_of(result) for claim, result in results.items()}
    certificates = {part: each for own in proofs.values() for part, each in own.items()}
    lengths = {part: length(derivation(trace(part), each)) for part, each in certificates.items()}
    of_core = [lengths[part] for claim in core for part in proofs[claim]]
    median = statistics.median(of_core)
    print(f"the core's {len(of_core)} proofs: a median of {median:g} lines (target {CORE_MEDIAN})")
    citing = [part for part, each in certificates.items() if claims_cited(part, each)]
    if not citing:
        print("no proof is by citation")
        return 1
    longest = max(citing, key=lengths.__getitem__)
    over = sum(lengths[claim] > LONGEST_BY_CITATION for claim in citing)
    print(
        f"{len(citing)} proofs by citation: the longest is {longest.id}, with "
        f"{lengths[longest]} lines (target {LONGEST_BY_CITATION}, which {over} miss)"
    )
    return int(median > CORE_MEDIAN or over > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
