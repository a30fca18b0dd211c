"""How long the printed proofs are: python benchmarks/proof_lengths.py [PATH ...]

It counts the lines that `qifproof show` prints under "Proof", with those that a long formula or
reason runs on to. Proofs by citation are sought in the library and in the paths, whose claims are
verified first if they have no evidence. Exits with 1 if a target is missed.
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


def main(paths: list[str]) -> int:
    core = select([str(LIBRARY / "core")])
    others = [claim for claim in select([]) if Stored(claim).cited] + (
        select(paths) if paths else []
    )
    results = settle(list(dict.fromkeys(core + others)), verify_claims, Options())
    lengths = {
        claim: length(derivation(trace(claim), result.evidence.certificate))
        for claim, result in results.items()
        if result.certified
    }
    of_core = [lengths[claim] for claim in core if claim in lengths]
    median = statistics.median(of_core)
    print(f"the core's {len(of_core)} proofs: a median of {median:g} lines (target {CORE_MEDIAN})")
    citing = [
        claim for claim in lengths if claims_cited(claim, results[claim].evidence.certificate)
    ]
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
