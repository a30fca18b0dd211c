"""What `qifproof list` finds in the library. tests/browser shows that the report finds the same."""

import json

import pytest
from click.testing import CliRunner

import qifproof
from qifproof.audit.fixes import Fix
from qifproof.audit.passages import passages
from qifproof.catalogue.measures import _NAMES, is_of_the_kernel, names_mentioned
from qifproof.catalogue.search import Index
from qifproof.cli import main
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import load, select
from qifproof.lemmas.observation import Observation
from qifproof.notation.measures import MEASURES

OWN = '''
import qifproof as q
from qifproof import Work, lemma, misprint, reals

WORK = Work("Example 2020")

def leak(joint):
    return q.capacity(joint, additive=True)

@lemma(joint=q.joints(2, 3), source=WORK.states("Claim 2"))
def through_a_helper(joint):
    """Известная оценка."""
    return leak(joint) <= 1

@lemma(x=reals(), source=WORK.states("Claim 12"))
def never_runs(x):
    """The claim is that x + 2 > x."""
    raise SystemExit

misprint(WORK, "Footnote 3", printed="colour", intended="flavour")
'''


@pytest.fixture(scope="module")
def claims():
    return select([], slow=True)


@pytest.fixture(scope="module")
def find(claims):
    ledger = passages([*claims, *load(LIBRARY, Observation)], load(LIBRARY, Fix))
    index = Index(claims, ledger)
    return lambda query: [
        each.id if isinstance(each, Claim) else each.label for each in index.find(query).subjects
    ]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("Pinsker's inequality", "pinsker_inequality"),
        ("pinsker’s theorem", "pinsker_inequality"),
        ("PINSKERS", "pinsker_inequality"),
        ("data processing inequality", "data_processing_for_information"),
        ("DPI", "data_processing_for_information"),
        ("data-processing for relative entropy", "data_processing_for_divergence"),
        ("Gibbs' inequality", "divergence_is_not_negative"),
        ("non-negativity of KL", "divergence_is_not_negative"),
        ("convexity of mutual information", "information_is_convex_in_the_channel"),
        ("Cauchy-Schwarz", "cauchy_schwarz"),
        ("Holder inequality", "holder_inequality"),
        ("Hoelder's inequality", "holder_inequality"),
        ("Fano", "fano_inequality"),
        ("chain rule, entropy", "chain_rule_for_entropy"),
        ("Markov's inequality", "markov_inequality"),
        ("Chernoff inequality", "chernoff_bound"),
        ("miracle", "miracle"),
        ("Lemma 2,", "Lemma 2"),
        ("Thm. 3", "Theorem 3"),
        ("§5.1.1", "Section 5.1.1"),
        ("Definition 13", "Definitions 12 and 13"),
    ],
)
def test_the_best_match_is_first(find, query, first):
    assert find(query)[0] == first


@pytest.mark.parametrize(
    "spellings",
    [
        ("3x3", "3×3", "3 x 3", "3-by-3", "(3X3)"),
        ("Rényi", "Renyi", "renyi's"),
        ("χ²", "chi-square", "chi squared", "chi^2", "chi2"),
        ("Lemma 2", "Lemma 2,", "lemma-2", "lem. 2", "lemma2", "“Lemma 2”"),
        ("post-processing", "postprocessing", "post processing"),
        ("equalised odds", "equalized odds"),
        ("Kullback-Leibler", "Kullback–Leibler", "kullback liebler"),
    ],
)
def test_spellings_find_the_same(find, spellings):
    first, *others = map(find, spellings)
    assert first
    assert others == [first] * len(others)


@pytest.mark.parametrize(
    ("query", "found", "not_found"),
    [
        ("mutual information", "lift_caps_information", "pinsker_inequality"),
        ("mutual information", "independence_leaves_no_information", "entropy_is_concave"),
        ("local differential privacy", "a_markov_chain_keeps_ldp_of_its_last_link", "miracle"),
        ("relative entropy", "pinsker_inequality", "entropy_is_concave"),
        ("statistical distance", "le_cam_inequality", "divergence_is_additive"),
        ("maximal leakage", "miracle", "lift_is_symmetric"),
        ("entropy", "fano_inequality", "bayes_miracle"),
        ("min-entropy leakage", "bayes_miracle", "fano_inequality"),
        ("Bayes vulnerability", "bayes_vulnerability_is_convex", "vulnerability_is_convex"),
        ("3x3", "three_by_three_region[bound]", "four_by_four_region[bound]"),
    ],
)
def test_a_claim_is_found_by_what_it_is_about(find, query, found, not_found):
    assert found in find(query)
    assert not_found not in find(query)


def test_a_passages_number_is_no_number_in_a_formula(find, claims):
    citing = [c.id for c in claims if any(source.label == "Lemma 2" for source in c.sources)]
    assert find("Lemma 2") == ["Lemma 2", *citing]


@pytest.mark.parametrize("query", ["giraffe", "Lemma 200", "17x17", "?!", "(zz+)+$", "x" * 5000])
def test_some_words_find_nothing(find, query):
    assert find(query) == []


def test_each_measure_with_a_symbol_has_usual_names():
    named = {key.split()[0] for key in _NAMES}
    measures = {name for name in MEASURES if is_of_the_kernel(getattr(qifproof, name, None))}
    assert measures - named == {"is_distribution", "overlaps", "pushforward"}


def listed(*arguments):
    return CliRunner().invoke(main, ["list", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def own(tmp_path):
    (file := tmp_path / "own.py").write_text(OWN, encoding="utf-8")
    return file


def test_measures_are_read_through_helpers_and_modules(own):
    assert "additive capacity" in names_mentioned(select([str(own)])[0])


@pytest.mark.parametrize("query", ["Claim 2", "известная", "2×3", "Doeblin coefficient"])
def test_an_authors_own_passages_and_words(own, query):
    found = json.loads(listed(own, query, "--json").stdout)
    assert [claim["id"] for claim in found["claims"]] == ["through_a_helper"]
    assert found["passages"] == [{"work": "Example 2020", "passage": "Claim 2", "key": "claim-2"}]


def test_list_prints_a_passage_that_no_claim_stands_for(own):
    done = listed(own, "flavour")
    assert done.exit_code == 0
    assert done.stdout == "Example 2020, Footnote 3  (a passage)\n    Change colour to flavour.\n"


def test_list_gives_the_usual_name_and_says_what_it_took_a_word_for():
    done = listed("Cauchy-Schwartz")
    assert done.stdout.startswith("cauchy_schwarz  (Cauchy–Schwarz inequality)\n")
    assert done.stderr == "Nothing has “schwartz”, so this is for “schwarz”.\n"
