"""The measures that are defined by a quantifier: refinement, and Shannon's capacity."""

from fractions import Fraction
from itertools import combinations
from typing import Any

from qifproof.kernel.composition import pushforward
from qifproof.kernel.divergences import is_dominated
from qifproof.kernel.information import kl_divergence, mutual_information
from qifproof.kernel.matrices import Channel, Joint, Prior, expect
from qifproof.kernel.refining import refinement
from qifproof.kernel.tables import require_same
from qifproof.lemmas.domains import channels, distributions
from qifproof.lemmas.quantifiers import STAND_IN, for_some, supremum
from qifproof.logic.elementary import in_base
from qifproof.logic.operations import Condition, Exact, Scalar, named
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse

_MOST_ROWS_TO_CHOOSE_FROM = 6
_NOT_EXACT = (
    "on numbers, shannon_capacity() is exact only if a prior that is uniform on some rows attains "
    "it, and none was found here; in general it has no closed form. State a bound on it as a "
    "lemma, and verify() it"
)


def _is_on_numbers() -> bool:
    return not (active_recording() or STAND_IN.get())


@named
def refines(a: Channel, b: Channel) -> Condition:
    """b = a·R for some channel R: b is a post-processing of a."""
    (secrets, ys), (inputs, zs) = expect(Channel, a).axes, expect(Channel, b).axes
    require_same(secrets, "inputs of the first channel", inputs, "of the second")
    if _is_on_numbers():
        return isinstance(refinement(a, b), Channel)
    return for_some(channels(ys, zs), lambda R: a @ R == b)


@named
def shannon_capacity(channel: Channel, base: Exact | None = None) -> Scalar:
    """The supremum, over all priors, of the mutual information between secret and output."""
    secrets, _ = expect(Channel, channel).axes
    if _is_on_numbers():
        return in_base(_exact_capacity(channel), base)
    return in_base(supremum(distributions(secrets), lambda prior: _through(prior, channel)), base)


def _through(prior: Prior, channel: Channel) -> Any:
    return mutual_information(Joint.from_channel(prior, channel))


def _exact_capacity(channel: Channel) -> Scalar:
    """A prior attains it iff no row diverges from the outputs by more than its information."""
    rows = list(dict.fromkeys(map(tuple, channel)))
    distinct, count = Channel(rows), len(rows)
    sizes = range(count, 0, -1) if count <= _MOST_ROWS_TO_CHOOSE_FROM else [count]
    for chosen in (each for size in sizes for each in combinations(range(count), size)):
        prior = Prior([Fraction(x in chosen, len(chosen)) for x in range(count)])
        outputs, information = pushforward(prior, distinct), _through(prior, distinct)
        if all(
            is_dominated(row, outputs) and kl_divergence(row, outputs) <= information
            for row in rows
        ):
            return information  # type: ignore[no-any-return]
    raise misuse(_NOT_EXACT)
