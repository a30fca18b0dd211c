"""Weights, findings and remarks, on a made-up paper with one lemma for each way to fail."""

import json

import pytest

SOURCE = '''
from qifproof import *

A, B = Work("A 2000"), Work("B 2001")
UNIT, JOINT = reals(0, 1), joints(2, 2)


def stated(label, function, work=A, how="states", **domains):
    function.__name__ = f"{how}_{label}".replace(" ", "_")
    lemma(source=getattr(work, how)(label), **domains)(function)


def both_ends(x, y):
    assume(x <= y)
    return (y - x) * (y - x) > y * 0 + 0 * x + where(x == y, 1, 0)


def off_the_diagonal(x, y):
    assume(x != y)
    return ratio(x - y, x - y, if_zero=0) == 1


def with_flow(joint):
    assume(bayes_flow(joint) > 1)
    return bayes_flow(joint, additive=True) != 0


def not_small(x):
    assume(1000 * x > 1)
    return 1000 * x >= 1


stated("strict", lambda joint: bayes_flow(joint) < 2, joint=JOINT)
stated("divisor", lambda x: x * x / x <= 1, x=UNIT)
stated("divisor", lambda x: x * x <= x, how="corrected", x=UNIT)
stated("strict and divisor", lambda x: x * x / x < 1, x=UNIT)
stated("strict and divisor", lambda x: x <= 1, how="corrected", x=UNIT)
stated("assumed range", both_ends, x=UNIT, y=UNIT)
stated("four ends", lambda x, y: x * (1 - x) * y * (1 - y) != 0, x=UNIT, y=UNIT)
stated("size one", lambda p: 2 * min_over(p.axes[0], p.__getitem__) <= 1, p=distributions("n"))
stated("own edge", lambda x, y: ratio(x - y, x - y, if_zero=0) == 1, x=UNIT, y=UNIT)
stated("own edge", off_the_diagonal, how="corrected", x=UNIT, y=UNIT)

stated("constant", lambda joint: 2 * bayes_flow(joint) < 3, joint=JOINT)
stated("half line", lambda x: x * x * x >= 0, x=reals("-1/100000", 1))
stated("size two", lambda p: 3 * min_over(p.axes[0], p.__getitem__) <= 1, p=distributions("n"))
stated("fat equation", lambda joint: bayes_flow(joint, additive=True) != 0, joint=JOINT)
stated("fat equation", with_flow, how="corrected", joint=JOINT)
stated("narrow strip", lambda x: 1000 * x >= 1, x=UNIT)
stated("narrow strip", not_small, how="corrected", x=UNIT)
stated("disproof", lambda x: x * x != 2, how="disproved", x=UNIT)

stated("slip", lambda x: x <= 0, x=UNIT)
misprint(A, "slip", printed="0", intended="1", key="slip")
misprint(A, "constant", printed="teh", intended="the")

stated("repeated", lambda joint: 2 * bayes_flow(joint) < 3, joint=JOINT)
stated("elsewhere", lambda joint: 2 * bayes_flow(joint) < 3, work=B, joint=JOINT)


@lemma(x=UNIT, source=A.reads("prose"))
def broadly(x):
    """Squaring never enlarges."""
    return x * x <= x


@lemma(x=UNIT, source=A.reads("prose"))
def narrowly(x):
    """Squaring halves."""
    return 2 * x * x <= x


@lemma(joint=joints("n", 2), sizes=[2, 3], source=A.states("sampled"))
def at_two_sizes(joint):
    return bayes_flow(joint) >= 1


@lemma(joint=JOINT, source=[A.states("general", general=True), A.states("binary")])
def at_one_size(joint):
    return bayes_flow(joint) <= 2


@lemma(joint=joints("n", "m"), source=A.states("every size", general=True))
def at_every_size(joint):
    return posterior_vulnerability(joint) <= 1
'''


@pytest.fixture(scope="module")
def audit(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("weights")
    (folder / "claims.py").write_text(SOURCE, encoding="utf-8")
    result = run("audit", folder, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def rows(audit):
    return {row["passage"]: row for row in audit["rows"]}


@pytest.mark.parametrize(
    "passage",
    [
        "strict",
        "divisor",
        "strict and divisor",
        "assumed range",
        "four ends",
        "size one",
        "own edge",
    ],
)
def test_a_sign_or_an_edge_is_boundary_and_names_its_repair(rows, passage):
    row = rows[passage]
    assert (row["weight"], row["judgement"], bool(row["repairs"])) == ("boundary", False, True)


@pytest.mark.parametrize(
    "passage", ["constant", "half line", "size two", "fat equation", "narrow strip", "disproof"]
)
def test_a_repair_that_excludes_more_than_an_edge_is_substantive(rows, passage):
    assert rows[passage]["weight"] == "substantive"


def test_only_a_misprint_with_the_rows_key_weighs_it(rows):
    assert [rows["slip"][field] for field in ("status", "weight", "judgement")] == [
        *("false", "misprint", True)
    ]
    assert [slip["printed"] for slip in rows["constant"]["misprints"]] == ["teh"]


def test_one_fact_is_one_finding_within_a_work(audit, rows):
    assert [rows[p]["finding"] for p in ("constant", "repeated", "elsewhere", "binary")] == [
        *("constant", "constant", "elsewhere", None)
    ]
    assert [(work["name"], work["findings"]) for work in audit["works"]] == [
        ("A 2000", {"substantive": 6, "boundary": 7, "misprint": 1}),
        ("B 2001", {"substantive": 1}),
    ]


def test_a_refuted_reading_is_a_remark(rows):
    assert [rows["prose"][field] for field in ("status", "weight", "finding", "remarks")] == [
        *("remark", None, None),
        [
            "True under this reading: Squaring never enlarges.",
            "Not under that one: Squaring halves.",
        ],
    ]


def test_a_general_passage_says_at_which_sizes_it_is_proved(rows):
    limits = {p: " ".join(rows[p]["remarks"]).partition("sizes: ")[2] for p in rows}
    assert {passage: sizes for passage, sizes in limits.items() if sizes} == {
        "general": "joint 2×2.",
        "sampled": "joint 2×2; joint 3×2.",
    }
    assert (rows["binary"]["sizes"], rows["every size"]["sizes"]) == (["2×2"], ["n×m"])


def test_an_undecided_repair_leaves_the_weight_open(run, paper, monkeypatch):
    from qifproof.verification.results import Result

    def gives_up(claims, options):
        return [Result(claim, "unknown", False, {}, {}) for claim in claims]

    monkeypatch.setattr("qifproof.audit.weights.searching_first", lambda verifier: gives_up)
    [row] = [
        r for r in json.loads(run("audit", paper, "--json").stdout)["rows"] if r["key"] == "lemma-2"
    ]
    assert (row["weight"], "not decided" in row["weight_reason"]) == (None, True)


def test_a_fix_for_a_row_that_does_not_exist_is_placed(run, copy):
    with (copy / "claims.py").open("a") as file:
        file.write('misprint(PAPER, "Lemma 2", printed="a", intended="b", key="lemma-22")\n')
    result = run("audit", copy)
    assert (result.exit_code, "has no row lemma-22" in result.stderr) == (2, True)
