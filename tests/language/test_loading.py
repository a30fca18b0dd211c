"""No lemma that a file declares is lost, and nothing else is taken for one."""

import pytest

from qifproof import QifproofError
from qifproof.lemmas.loading import lemma_files, select
from qifproof.lemmas.tracing import trace


def stating(name, condition="x == x"):
    return f"@lemma(x=reals())\ndef {name}(x):\n    return {condition}\n"


def ids(*targets, **options):
    return [claim.id for claim in select(list(map(str, targets)), **options)]


@pytest.mark.parametrize("text", ["", "def forgot_the_decorator(x):\n    return x > 0"])
def test_a_file_with_no_lemma(write, text):
    with pytest.raises(QifproofError, match=r"lemmas\.py: no lemma found; put @lemma"):
        ids(write(text))


def test_a_folder_has_its_files_but_not_its_helpers(write, tmp_path):
    names = ["a.b.py", "a_b.py", "my lemmas é.py", "inner/c.py", "_helper.py", ".hidden.py"]
    for number, name in enumerate(names):
        write(stating(f"claim_{number}"), name)
    assert ids(tmp_path) == ["claim_0", "claim_1", "claim_2", "claim_3"]


def test_an_imported_lemma_belongs_to_its_own_file(write, tmp_path):
    first = write("from .second import theirs\n" + stating("ours"), "first.py")
    write(stating("theirs"), "second.py")
    assert ids(first) == ["ours"]
    assert ids(tmp_path) == ["ours", "theirs"]


def test_a_lemma_made_by_a_neighbours_function_belongs_to_the_caller(write, tmp_path):
    maker = "def on_the_line(function):\n    return lemma(x=reals())(function)\n"
    first = write(maker + stating("plain"), "first.py")
    second = write(
        "from .first import on_the_line\n@on_the_line\ndef made(x):\n    return x > 0", "second.py"
    )
    assert (ids(second), ids(first)) == (["made"], ["plain"])


def test_one_name_in_two_files(write, tmp_path):
    write(stating("claim"), "first.py")
    write(stating("claim"), "second.py")
    with pytest.raises(QifproofError, match=r"second\.py:2: claim is also defined at .*first\.py"):
        ids(tmp_path)


def test_an_edited_file_is_read_again(write):
    [before] = select([str(write(stating("claim", "x < 1")))])
    [after] = select([str(write(stating("claim", "x < 2")))])
    assert trace(before).statement != trace(after).statement


def test_a_file_as_windows_saves_it(write):
    path = write(stating("α_is_itself"))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert ids(path) == ["α_is_itself"]


SIZED = """
    @lemma(joint=joints("n", "m"), sizes=[(2, 2), (2, 3)])
    def sized(joint):
        return joint[0, 0] <= 1

    @lemma(slow=reals(), expect=reals(), source=reals(), sizes=reals())
    def options_as_names(slow, expect, source, sizes):
        return slow == slow

    @lemma(x=reals(), slow=True)
    def lengthy(x):
        return x == x
"""


def test_claims_are_selected_by_path_name_and_id(write):
    path = write(SIZED)
    assert ids(path) == ["sized[2x2]", "sized[2x3]", "options_as_names"]
    assert ids(path, slow=True)[-1] == "lengthy"
    assert ids(path, "sized[2x3]", "lengthy", "sized") == ["sized[2x3]", "lengthy", "sized[2x2]"]


@pytest.mark.parametrize(
    ("target", "message"),
    [("sised", "did you mean sized"), ("gone.py", "no such file"), ("a/b", "no such file")],
)
def test_a_target_that_does_not_exist(write, target, message):
    with pytest.raises(QifproofError, match=message):
        ids(write(SIZED), target)


def test_a_file_that_is_not_python(write):
    with pytest.raises(QifproofError, match="not a lemma file"):
        ids(write(stating("claim"), "lemmas.txt"))


def test_links_lead_to_each_file_once(write, tmp_path):
    file = write(stating("claim"), "inner/lemmas.py")
    links = {"a": ".", "b": ".", "c": "inner", "inner/up": "..", "inner/same.py": "lemmas.py"}
    try:
        for name, target in (links | {"gone.py": "nowhere.py", "loop": "loop"}).items():
            (tmp_path / name).symlink_to(target)
    except OSError:
        pytest.skip("this account may not make links")
    assert [found.resolve() for found in lemma_files(tmp_path)] == [file.resolve()]


def test_a_neighbour_that_is_first_imported_by_a_running_lemma(write):
    first = write("@lemma(x=reals())\ndef ours(x):\n    from . import second\n    return x == x")
    second = write(stating("theirs"), "second.py")
    trace(*select([str(first)]))
    assert ids(second) == ["theirs"]
