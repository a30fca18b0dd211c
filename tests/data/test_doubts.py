"""`--fail-above` passes on clean data, and on data in doubt only with the option that it names."""

import shlex
from fractions import Fraction

import pytest

from qifproof import measure

GATE = "--fail-above", "parity_gap=1"  # Only a doubt can fail it.
BASE = "g,p\n" + "north,1\nnorth,0\nsouth,1\nsouth,0\n" * 10


def classes(*values):
    return "g,p\n" + "".join(f"{g},{value}\n" for g in ("north", "south") for value in values * 5)


def labelled(predictions, labels):
    rows = (f"{g},{p},{y}\n" for g in ("north", "south") for p in predictions for y in labels)
    return "g,p,y\n" + "".join(rows)


def with_column(name, value):
    return BASE.replace("\n", f",{value}\n").replace(f"g,p,{value}", f"g,p,{name}")


# The file, the options of the call, and the options that settle the doubt.
DOUBTFUL = {
    "probabilities": (classes(0.15, 0.5, 0.85), "", "--as-classes"),
    "percentages": (classes("12.5%", "50%", "80%"), "", "--as-classes"),
    "deciles": (classes(*range(1, 11)), "", "--as-classes"),
    "free text": (classes(*(f"p={k}" for k in range(30))), "", "--as-classes"),
    "scores as labels": (labelled([0, 1], [0.2, 0.6, 0.9]), "--label y", "--as-classes"),
    "labels 1 and 2": (labelled([0, 1], [1, 2]), "--label y", "--positive-label"),
    "a third label": (labelled([0, 1], [0, 1, 2]), "--label y", "--keep 2"),
    "a third prediction": (labelled(["in", "out", "x"], ["in", "out"]), "--label y", "--keep x"),
    "a word among codes": (classes(0, 1, "no reply"), "--positive 1", "--keep 'no reply'"),
    "an error among words": (classes("hire", "reject", "ERROR"), "", "--keep ERROR"),
    "a spreadsheet error": (BASE + "north,#DIV/0!\n", "", "--missing '#DIV/0!'"),
    "a code for no answer": (BASE + "north,-99\n", "", "--missing -99"),
    "two binary codes": (classes(-1, 0, 1), "", "--keep -1"),
    "NA as a class": (BASE + "south,NA\n", "", "--missing NA"),
    "NA as a group": (BASE + "NA,1\n", "", "--keep NA"),
    "a total": (BASE + "Total,1\n", "", "--keep Total"),
    "leading zeros": (BASE + "07,1\n7,0\n", "", "--keep 07 --keep 7"),
    "an underscore": (classes("on_hold", "on hold"), "", "--keep 'on hold' --keep on_hold"),
    "an accent": (classes("si", "sí"), "", "--keep si --keep 'sí'"),
    "one blank prediction": (BASE + "south,\n", "", "--max-missing 5%"),
    "mostly blank predictions": (BASE + "south,\n" * 180, "", "--max-missing 90%"),
    "mostly NA": (BASE + "south,NA\n" * 180, "--missing NA", "--max-missing 90%"),
    "a small group is blank": (BASE + "east,1\neast,?\n", "--missing ?", "--max-missing 50%"),
    "blank groups": (BASE + ",1\n" * 10, "", "--max-missing 20%"),
    "blank labels": (with_column("y", 1) + "south,1,\n" * 5, "--label y", "--max-missing 20%"),
    "blank strata": (with_column("s", 1) + "south,1,\n" * 5, "--given s", "--max-missing 20%"),
    "blank weights": (with_column("w", 1) + "south,1,\n" * 5, "--weight w", "--max-missing 20%"),
    "one heavy blank": (with_column("w", 1) + "south,,980\n", "--weight w", "--max-missing 98%"),
    "thousands points": (with_column("w", 850) + "south,1,2.400\n", "--weight w", "--decimal '.'"),
    "a padded header": (with_column("", "") + "south,1,500\n", "", "--ignore-unnamed"),
    "stray quotes": (with_column("t", "x") + 'east,2,"3 in\nwest,3,4 ft"\n', "", "--quotes none"),
    "rows in a value": (with_column("t", "x") + 'north,1,"a\nb,c,d"\n', "", "--quotes double"),
}


@pytest.mark.parametrize("case", DOUBTFUL)
def test_a_doubt_stops_a_gate_until_the_option_that_it_names_is_given(case, run, refusal, report):
    text, call, settling = DOUBTFUL[case]
    options = shlex.split(call)
    assert settling in refusal(text, *GATE, *options)
    assert settling in " ".join(report(text, *options)["warnings"])
    value = ["2"] if settling == "--positive-label" else []
    assert run(text, *GATE, *options, *shlex.split(settling), *value).exit_code == 0


CLEAN = {
    "binary": (BASE, ""),
    "signs": (classes("+", "-"), ""),
    "valid and invalid": (classes("valid", "invalid"), ""),
    "three classes": (classes("low", "medium", "high"), ""),
    "one class against the rest": (classes("low", "medium", "high"), "--positive high"),
    "numbered classes": (classes(0, 1, 2), "--positive 1"),
    "digits": (labelled(range(10), range(10)), "--label y"),
    "sentiment": (labelled([-1, 0, 1], [-1, 0, 1]), "--label y"),
    "codes that match": (labelled(["no", "yes"], [-1, 1]), "--label y"),
    "bands and outcomes": (labelled("ABC", [0, 1]), "--label y --positive A --positive-label 1"),
    "outer spaces": (BASE + " north ,1\n", ""),
    "empty rows": (BASE + ",\n\n  \n", ""),
    "three decimals": (with_column("w", "1.250"), "--weight w"),
    "nobody is missing": (with_column("w", 1) + "south,,0\n", "--weight w"),
    "blanks in another column": (with_column("note", ""), ""),
    "trailing delimiters": (with_column("", ""), ""),
    "a note of two lines": (with_column("t", '"Dear all,\nthanks"'), ""),
    "backslashes": (with_column("t", '"a\nb,c,d"'), "--quotes backslash"),
    "a flow that misses the gap": (BASE + "north,0\n" * 50, ""),
}


@pytest.mark.parametrize("case", CLEAN)
def test_clean_data_pass_a_gate(case, run):
    text, call = CLEAN[case]
    result = run(text, *GATE, *shlex.split(call))
    assert result.exit_code == 0, result.stderr


def test_settling_one_doubt_leaves_the_others(refusal):
    message = refusal(BASE + "NA,1\nTotal,1\nnorth,\n", *GATE, "--keep", "NA")
    assert "--keep NA" not in message
    assert "--keep Total" in message
    assert "--max-missing" in message


def test_a_settled_doubt_leaves_the_limit_in_force(run):
    result = run(BASE + "NA,1\n", "--fail-above", "parity_gap=0.4", "--keep", "NA")
    assert result.exit_code == 1


@pytest.mark.parametrize(("share", "status"), [("1/21", 0), ("0.0476", 2), ("4.8%", 0)])
def test_the_missing_share_is_compared_exactly(share, status, run):
    assert run(BASE + "south,\n", *GATE, "--max-missing", share).exit_code == status


@pytest.mark.parametrize("option", ["--label", "--given", "--weight"])
def test_a_prediction_in_a_second_role_stops_a_gate(option, refusal):
    assert "second role" in refusal(BASE, *GATE, option, "P")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--max-missing", "5"], "write --max-missing 5%"),
        (["--max-missing", "1/0"], "write --max-missing 5%"),
        (["--missing", "NA", "--keep", "NA"], "both missing and kept"),
    ],
)
def test_a_wrong_answer_to_a_doubt_is_refused(options, cause, refusal):
    assert cause in refusal(BASE, *options)


def test_python_has_the_same_doubts_and_answers():
    data = ["NA", "NA", "EU", "EU"], [0.25, 0.5, 0.75, None]
    assert len(measure(*data).doubts) == 3
    assert not measure(*data, keep="NA", as_classes=True, max_missing=Fraction(1, 2)).doubts
