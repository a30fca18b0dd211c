"""No command replaces or deletes a file unless it can tell that the file is its own."""

import errno
import gzip
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from qifproof.verification import store

TRUE = "@lemma(x=reals(0, 1), source=Work('A').states('1'))\ndef bound(x):\n    return x * x <= x\n"
OTHER = TRUE.replace("bound", "other")
SCRIPT, CERTIFICATE = Path("smt/lemmas/bound.smt2"), Path("symbolic/lemmas/bound.json")


def files(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def put(path, data):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(data)


@pytest.mark.parametrize(
    ("path", "data"),
    [
        (SCRIPT, b"(check-sat)\n"),
        (SCRIPT, b"; qifproof-script version 1 is what I am imitating\n"),
        (CERTIFICATE, b'{"notes": "for qifproof-certificate"}'),
        (CERTIFICATE, b"\xff\xfe"),
    ],
)
def test_a_hand_written_file_in_the_way_stays(qifproof, write, path, data):
    write(TRUE)
    put(path, data)
    for options, status in ([], 0), (["--fresh", "--prune"], 0), (["--frozen"], 1):
        done = qifproof("verify", "lemmas.py", *options)
        assert (done.exit_code, path.read_bytes()) == (status, data)
        assert f"{path.name} was not written by qifproof" in done.stderr
        assert "delete it" not in done.stderr


@pytest.mark.parametrize("path", [SCRIPT, CERTIFICATE])
@pytest.mark.parametrize("content", ["notes", "backup", "not packed"])
def test_an_archive_beside_the_evidence_stays(qifproof, write, path, content):
    write(TRUE)
    qifproof("verify", "lemmas.py")
    data = gzip.compress(path.read_bytes() if content == "backup" else b"mine", mtime=1)
    put(archive := Path(f"{path}.gz"), data := b"mine" if content == "not packed" else data)
    path.unlink()
    write(TRUE.replace("x * x", "x**3"))
    assert qifproof("verify", "lemmas.py", "--prune").exit_code == 0
    assert qifproof("verify", "lemmas.py", "--frozen").exit_code == 0
    assert archive.read_bytes() == data


def test_a_plain_file_is_not_deleted_for_compressed_evidence(qifproof, write, monkeypatch):
    write(TRUE)
    put(SCRIPT, b"mine")
    monkeypatch.setattr(store, "MAX_PLAIN_BYTES", 10)
    qifproof("verify", "lemmas.py")
    assert files("smt") == {SCRIPT: b"mine"}


def test_an_edited_script_is_set_aside_each_time(qifproof, write):
    write(TRUE)
    qifproof("verify", "lemmas.py")
    original = SCRIPT.read_bytes()
    for edit in b"(get-model)\n", b"(get-proof)\n":
        SCRIPT.write_bytes(original + edit)
        assert "been edited by hand" in qifproof("verify", "lemmas.py", "--prune").stderr
    kept = [original, original + b"(get-model)\n", original + b"(get-proof)\n"]
    assert sorted(files("smt").values()) == kept


def as_version_1(script):
    lines = script.read_bytes().splitlines(True)
    script.write_bytes(b"".join([b"; qifproof-script version 1\n", *lines[1:-1]]))


@pytest.mark.parametrize("version", [1, 2])
def test_prune_keeps_copies_edited_or_not(qifproof, write, version):
    write(TRUE, OTHER)
    qifproof("verify", ".")
    if version == 1:
        for script in files("smt"):
            as_version_1(script)
    for kind in "smt", "symbolic":
        shutil.copytree(f"{kind}/lemmas", f"{kind}/backup")
    put("smt/experiments/bound.smt2", SCRIPT.read_bytes().replace(b"(check-sat)", b"(exit)"))
    shutil.copy(SCRIPT, "smt/lemmas/bound_2.smt2")
    shutil.copy(CERTIFICATE, "symbolic/lemmas/bound_2.json")
    shutil.copy(CERTIFICATE, "symbolic/lemmas/bound_3.json")
    write(TRUE)
    before = files()
    done = qifproof("verify", ".", "--prune")
    gone = {Path("smt/lemmas/other.smt2"), Path("symbolic/lemmas/other.json")}
    # A script of version 1 has no seal, so it may have an edit.
    gone = gone if version == 2 else set()
    assert files() == {path: data for path, data in before.items() if path not in gone}
    assert f"Kept {Path('smt/experiments/bound.smt2').resolve()}" in done.stderr
    assert qifproof("verify", ".", "--frozen").exit_code == 0


def test_prune_deletes_the_evidence_of_a_file_that_is_gone_unless_edited(qifproof, write):
    write(TRUE)
    gone = write(OTHER, TRUE.replace("bound", "third"), name="gone.py")
    qifproof("verify", ".")
    gone.unlink()
    put(edited := Path("smt/gone/third.smt2"), edited.read_bytes() + b"(get-model)\n")
    qifproof("verify", ".", "--prune")
    assert {path.name for path in files() if path.parent.name == "gone"} == {
        "third.smt2",
        "third.json",
    }


@pytest.mark.parametrize("pruned", ["proofs/a", "proofs/a.py", "proofs"])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_file_and_a_folder_of_one_name_keep_their_evidence(qifproof, write, pruned, mirrored):
    write(TRUE, name="proofs/a.py")
    write(OTHER, name="proofs/a/b.py")
    if mirrored:
        Path("symbolic").mkdir()
    qifproof("verify", "proofs")
    before = files()
    assert qifproof("verify", pruned, "--prune").exit_code == 0
    assert len(before) == 6 and files() == before


@pytest.mark.parametrize("maker", ["maker", "_maker"])
def test_prune_keeps_evidence_that_a_neighbour_needs(qifproof, write, maker):
    write("def state(f):\n    return lemma(x=reals())(f)\n", TRUE, name=f"{maker}.py")
    write(
        f"from .{maker} import state\n@state\ndef made(x):\n    return x * x >= 0", name="user.py"
    )
    qifproof("verify", "user.py", f"{maker}.py")
    before = files()
    for target in f"{maker}.py", ".":
        qifproof("verify", target, "--prune")
        assert len(before) == 6 and files() == before


@pytest.fixture
def full_disk(monkeypatch):
    """Lets this many files be written, and then creates each but fails to fill it."""

    def fill_after(count):
        write_bytes, written = Path.write_bytes, []

        def write(path, data):
            written.append(path)
            if len(written) <= count:
                return write_bytes(path, data)
            path.touch()
            raise OSError(errno.ENOSPC, "No space left on device")

        patch.setattr(Path, "write_bytes", write)
        return patch.undo

    patch = pytest.MonkeyPatch()
    yield fill_after
    patch.undo()


@pytest.mark.parametrize(
    ("command", "room"),
    [
        ("new flows", 0),
        ("report lemmas.py -o site --quick", 0),
        ("report lemmas.py -o site --quick", 5),
        ("audit lemmas.py --errata errata.md", 0),
        ("region --shape 1x2 -o region.py", 0),
    ],
)
def test_a_full_disk_leaves_nothing_in_the_way(qifproof, write, full_disk, command, room):
    write(TRUE)
    qifproof("verify", "lemmas.py")
    free = full_disk(room)
    done = qifproof(*command.split())
    assert (done.exit_code, all(files().values())) == (2, True)
    assert "No space left on device" in done.stderr
    free()
    assert qifproof(*command.split()).exit_code == 0


def test_a_report_that_cannot_be_finished_leaves_the_earlier_one(qifproof, write, full_disk):
    write(TRUE)
    qifproof("report", "lemmas.py", "-o", "site")
    before = files("site")
    write(OTHER)
    full_disk(5)
    assert qifproof("report", "lemmas.py", "-o", "site").exit_code == 2
    assert files("site") == before


def test_a_report_does_not_replace_a_page_that_was_added_to_it(qifproof, write):
    write(TRUE)
    qifproof("report", "lemmas.py", "-o", "site")
    put("site/claims/other.html", b"mine")
    write(TRUE, OTHER)
    done = qifproof("report", "lemmas.py", "-o", "site")
    assert (done.exit_code, Path("site/claims/other.html").read_bytes()) == (2, b"mine")


def test_region_replaces_only_its_own_unedited_file(qifproof):
    for shape in "1x2", "1x3":
        assert qifproof("region", "--shape", shape, "-o", "region.py").exit_code == 0
    for text in Path("region.py").read_bytes() + b"# Mine.\n", b"import this\n":
        put("region.py", text)
        done = qifproof("region", "--shape", "1x3", "-o", "region.py")
        assert (done.exit_code, Path("region.py").read_bytes()) == (2, text)


@pytest.mark.parametrize("name", ["summary.md", "counts.json"])
def test_a_replication_does_not_replace_other_results(qifproof, name):
    put(f"out/{name}", b"mine")
    done = qifproof("replicate", "--data", ".", "-o", "out")
    assert f"{name} does not have qifproof's seal" in done.stderr
    assert (done.exit_code, files()) == (2, {Path("out", name): b"mine"})


def test_no_cache_is_left_in_the_working_directory(tmp_path):
    code = """if True:
        from hypothesis.configuration import storage_directory
        from qifproof.cli import main
        main(["region", "--shape", "2x2"], standalone_mode=False)
        home = storage_directory(intent_to_write=False)
        print(getattr(home, "path", home))
    """
    command = [sys.executable, "-X", "utf8", "-c", code]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=300)
    assert "Status: proved" in done.stdout and not list(tmp_path.iterdir())
    # The user's own tests keep their usual place.
    assert Path(done.stdout.splitlines()[-1]) == tmp_path.resolve() / ".hypothesis"
