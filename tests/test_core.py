"""The core is cited unasked, so each of its lemmas must be fit for that."""

from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.citing.index import CORE, INDEX, index_text

CLAIMS = select([str(CORE)], slow=True)


def test_each_lemma_is_expected_to_be_proved_and_is_not_slow():
    assert [claim.id for claim in CLAIMS if claim.expect != "proved" or claim.slow] == []


def test_each_table_has_every_size():
    def is_fixed(domain):
        if domain.interval:
            return False  # A convex function is no table.
        # A random variable may be binary, as some theorems need a label to be.
        sizes = [size for size in domain.sizes if not (domain.labels and size == 2)]
        return any(isinstance(size, int) for size in sizes) or bool(domain.sizes and not sizes)

    def has_a_fixed_size(claim):
        return any(map(is_fixed, claim.domains.values()))

    assert [claim.id for claim in CLAIMS if has_a_fixed_size(claim)] == []


def test_a_lemma_uses_only_earlier_ones():
    for place, claim in enumerate(CLAIMS):
        assert set(trace(claim).uses) <= set(CLAIMS[:place]), claim.id


def test_the_index_is_up_to_date():
    fresh = INDEX.read_text(encoding="utf-8") == index_text()
    assert fresh, "run python -m qifproof.provers.citing.index"
