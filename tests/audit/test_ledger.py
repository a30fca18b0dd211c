"""The rule by which verdicts become a status."""

from itertools import product

import pytest

from qifproof import Comparison, QifproofError, Work, lemma, observation, reals
from qifproof.audit.ledger import deciding, ledger
from qifproof.audit.passages import named_in
from qifproof.verification.results import Result

WORK = Work("A 2000")
VERDICTS = ("proved", "refuted", "undefined", "vacuous", "unknown", "conflict")


def claim_citing(*sources):
    return lemma(x=reals(), source=sources)(lambda x: x == x).claims[0]


def observing(*agreements):
    compare = observation(source=WORK.states("Lemma 1"))
    return compare(lambda: [Comparison("n", "1", "1", agrees) for agrees in agreements])


def row_of(description, observations=()):
    """From words such as "states:proved argues:refuted"."""
    pairs = [word.split(":") for word in description.split()]
    claims = {claim_citing(getattr(WORK, how)("Lemma 1")): verdict for how, verdict in pairs}
    results = {c: Result(c, claims[c], False, {}, {}) for c in deciding(claims)}
    [row] = ledger(list(claims), observations, results)
    return row


@pytest.mark.parametrize(
    ("description", "status", "decided"),
    [
        ("states:proved", "holds", True),
        ("states:proved argues:proved see:unknown", "holds", True),
        ("states:proved argues:refuted", "flawed-proof", True),
        ("states:proved argues:undefined", "flawed-proof", True),
        ("states:undefined corrected:proved", "needs-condition", True),
        ("states:refuted corrected:proved", "false", True),
        ("states:proved disproved:proved", "false", True),
        ("states:undefined states:refuted", "false", True),
        ("disproved:proved", "false", True),
        ("states:refuted corrected:unknown", "false", False),
        ("states:refuted corrected:conflict", "unknown", False),
        ("states:undefined", "unknown", False),
        ("states:undefined corrected:refuted", "unknown", False),
        ("states:undefined states:unknown corrected:proved", "unknown", False),
        ("states:proved states:vacuous", "unknown", False),
        ("states:proved argues:unknown", "unknown", False),
        ("states:proved disproved:unknown", "unknown", False),
        ("states:proved disproved:refuted", "unknown", False),
        ("reads:proved", "holds", True),
        ("reads:refuted", "remark", True),
        ("reads:undefined reads:proved", "remark", True),
        ("reads:refuted corrected:proved", "remark", True),
        ("states:proved reads:refuted", "holds", True),
        ("states:refuted reads:proved", "false", True),
        ("reads:unknown", "unknown", False),
        ("argues:proved", "unknown", False),
        ("corrected:proved", "unknown", False),
    ],
)
def test_status(description, status, decided):
    row = row_of(description)
    assert (row.status, not row.undecided) == (status, decided)


def test_a_passage_holds_only_if_every_claim_is_proved():
    for first, second, how in product(VERDICTS, VERDICTS, ("states", "argues", "corrected")):
        holds = row_of(f"states:{first} {how}:{second}").status == "holds"
        assert holds == (first == second == "proved")


def test_a_false_passage_says_that_it_lacks_a_correction():
    assert row_of("states:refuted").notes == ["no correction is proved"]
    assert row_of("states:refuted corrected:proved").notes == []


@pytest.mark.parametrize(
    ("description", "agreements", "status"),
    [
        ("", [True, True], "reproduced"),
        ("", [True, False], "not-reproduced"),
        ("", [], "unknown"),
        ("states:proved", [False], "not-reproduced"),
        ("states:unknown", [True], "unknown"),
    ],
)
def test_status_of_observations(description, agreements, status):
    assert row_of(description, [observing(*agreements)]).status == status


@pytest.mark.parametrize("body", [lambda: [True], lambda: None, lambda: 1 // 0])
def test_a_broken_observation_is_placed(body):
    with pytest.raises(QifproofError, match=r"test_ledger\.py:\d+: "):
        ledger([], [observation(source=WORK.states("Table 1"))(body)], {})


def test_works_keep_their_rows_apart_and_labels_sort_by_number():
    other = Work("B 2001")
    sources = other.states("Lemma 2"), WORK.states("Lemma 10"), WORK.states("Lemma 2")
    claims = [claim_citing(source) for source in (*sources, WORK.see("Lemma 3"), "folklore")]
    rows = ledger(claims, [], {c: Result(c, "proved", True, {}, {}) for c in deciding(claims)})
    assert [(row.work, row.key) for row in rows] == [
        (WORK, "lemma-2"),
        (WORK, "lemma-10"),
        (other, "lemma-2"),
    ]


def test_a_reading_of_a_figure_that_differs_is_only_a_remark():
    differs = observation(source=WORK.reads("Figure 1"))(lambda: [Comparison("n", "1", "2", False)])
    assert [row.status for row in ledger([], [differs], {})] == ["remark"]


def in_order(*sources):
    claims = list(map(claim_citing, sources))
    rows = ledger(claims, [], {c: Result(c, "proved", True, {}, {}) for c in claims})
    return [row.label for row in rows]


def test_a_position_comes_before_the_label():
    given = {"Lemma 1": 30, "Table 9": 2.5, "Theorem 1": 2.25, "Figure 1": None}
    assert in_order(*(WORK.states(label, position=at) for label, at in given.items())) == [
        *("Theorem 1", "Table 9", "Lemma 1", "Figure 1")
    ]
    sections = {"A": "5.10", "B": (5, 2), "C": "5.2.1"}
    assert in_order(*(WORK.states(s, position=at) for s, at in sections.items())) == ["B", "C", "A"]


def test_the_contents_order_a_work_and_the_rest_follows():
    work = Work("C 2002", contents=["Theorem 1", "lemma 18", "Table 1"])
    labels = ["Theorem 1", "Lemma 18", "Proofs of Lemmas 18 and 19", "Table 1", "Figure 2"]
    assert in_order(*map(work.states, labels[::-1])) == labels


@pytest.mark.parametrize(
    ("label", "named"),
    [
        ("Definitions 12 and 13", ["Definition 12", "Definition 13"]),
        ("Sections 5.2, 5.3, and 6.1", ["Section 5.2", "Section 5.3", "Section 6.1"]),
        ("Proofs of Corollaries 2–4", ["Corollary 2", "Corollary 3", "Corollary 4"]),
        ("Appendix B, Figure B.4", ["Figure B.4"]),
        ("Hypothesis 1", ["Hypothesis 1"]),
        ("Remarks on parity", ["Remarks on parity"]),
    ],
)
def test_the_passages_that_a_label_names(label, named):
    assert named_in(label) == named


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: WORK.states("Lemma 1", page=3),
        lambda: WORK.reads("Lemma 1", position=[1, 2]),
        lambda: Work("D", contents="Lemma 1"),
    ],
)
def test_a_wrong_citation_says_what_to_write(mistake):
    with pytest.raises(QifproofError, match=r"position|contents"):
        mistake()


@pytest.mark.parametrize("verdict", VERDICTS)
@pytest.mark.parametrize(
    "description", ["states:proved", "states:refuted", "reads:refuted", "argues:proved"]
)
def test_an_extension_changes_nothing_of_its_passage(description, verdict):
    alone, extended = row_of(description), row_of(f"{description} extends:{verdict}")
    assert (extended.status, extended.notes) == (alone.status, alone.notes)
    outcome = {"proved": "holds", "refuted": "fails", "undefined": "fails"}.get(verdict, "unknown")
    assert [each.outcome for each in extended.extensions] == [outcome]


def test_a_passage_that_is_only_extended_is_neither_open_nor_failing():
    row = row_of("extends:refuted see:unknown")
    assert (row.status, row.undecided, row.fails) == ("not-checked", [], False)


def test_an_observation_cannot_extend_a_passage():
    measured = observation(source=WORK.extends("Table 1"))(lambda: [])
    with pytest.raises(QifproofError, match=r"test_ledger\.py:\d+: only a lemma can extend"):
        ledger([], [measured], {})
