"""Every command replaces its own unedited output, and nothing else."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from matplotlib.figure import Figure

from qifproof.files import picture
from qifproof.regions import plot
from qifproof.seals import seal_of, unsealed
from qifproof.verification import store

SAMPLES = Path(__file__).with_name("outputs")
SCRIPT, CERTIFICATE = Path("smt/lemmas/bound.smt2"), Path("symbolic/lemmas/bound.json")
EXPORT, REPORT = "export lemmas.py --coq -o coq", "report lemmas.py -o site --quick"
ERRATA = "audit lemmas.py --errata errata.md"
MEASURE = "measure people.csv --group group --prediction hired --plot"
PICTURES = "png", "svg", "pdf"
# Each command, a file that it writes, and a step of its work.
COMMANDS = [
    (EXPORT, "coq/bound.v", "qifproof.cli.export.select"),
    (EXPORT, "coq/_CoqProject", "qifproof.cli.export.select"),
    (REPORT, "site/index.html", "qifproof.audit.folder.read_folder"),
    (REPORT, "site/evidence/bound.json", "qifproof.audit.folder.read_folder"),
    (ERRATA, "errata.md", "qifproof.audit.folder.read_folder"),
    ("region --shape 1x2 --plot a.png -o a.py", "a.py", "qifproof.regions.plot.save_plot"),
    *(
        (
            f"region --shape 2x2 --plot a.{kind}",
            f"a.{kind}",
            "qifproof.regions.boundary.find_region",
        )
        for kind in PICTURES
    ),
    (f"{MEASURE} a.PNG", "a.PNG", None),
]


def files(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def append(path, data=b"\nmine\n"):
    Path(path).write_bytes(edited := Path(path).read_bytes() + data)
    return edited


def change(path, old, new):
    assert old in Path(path).read_bytes()
    Path(path).write_bytes(changed := Path(path).read_bytes().replace(old, new))
    return changed


@pytest.fixture
def run(qifproof):
    return lambda command: qifproof(*command.split())


@pytest.fixture
def project(run):
    """Two lemmas with their evidence, and some data."""
    shutil.copy(SAMPLES / "version_2/lemmas.py", ".")
    for kind in store.SUFFIXES:
        shutil.copytree(SAMPLES / "version_2" / kind, kind)
    Path("people.csv").write_text("group,hired\na,1\na,0\nb,1\nb,1\nb,0\n")


@pytest.fixture
def released(run):
    """What was written before files had seals, but for the scripts and the lemma file."""
    shutil.copytree(SAMPLES / "version_1", ".", dirs_exist_ok=True)


@pytest.mark.parametrize(("command", "name", "work"), COMMANDS)
def test_an_edit_stops_the_command_before_its_work(run, project, monkeypatch, command, name, work):
    assert run(command).exit_code == 0
    if work:
        monkeypatch.setattr(work, None)
    edits = {"has been edited": append(name), "does not have qifproof's seal": b"all mine\n"}
    for why, data in edits.items():
        Path(name).write_bytes(data)
        before, done = files(), run(command)
        assert (done.exit_code, files()) == (2, before)
        assert f"{Path(name)} {why}" in done.stderr and "move or delete it" in done.stderr


@pytest.mark.parametrize(("command", "name"), [each[:2] for each in COMMANDS])
def test_output_is_replaced_after_a_move_and_a_checkout(run, project, monkeypatch, command, name):
    run(command)
    for path, data in files().items():
        path.unlink()
        (moved := "checkout" / path).parent.mkdir(parents=True, exist_ok=True)
        moved.write_bytes(data if b"\0" in data else data.replace(b"\n", b"\r\n"))
    monkeypatch.chdir("checkout")
    change("lemmas.py", b"Sample 2020", b"Sample 2021")
    append("people.csv", b"a,0\r\n")
    before = files()
    done = run(command.replace("1x2", "1x3").replace("2x2", "2x3"))
    # A page of the reference is named after the source.
    renamed = {Path(str(path).replace("sample-2020", "sample-2021")) for path in before}
    assert (done.exit_code, files().keys()) == (0, renamed), done.stderr
    assert files()[Path(name)] != before[Path(name)]


def test_repair_replaces_only_its_own_unedited_file(run, write):
    write("@lemma(x=reals(0, 1))\ndef strict(x):\n    return x * x < x\n")
    assert [run("repair lemmas.py -o out.py").exit_code for _ in range(2)] == [0, 0]
    edited, done = append("out.py"), run("repair lemmas.py -o out.py")
    assert (done.exit_code, done.stdout, Path("out.py").read_bytes()) == (2, "", edited)


def test_an_edited_file_is_not_deleted_when_its_claim_is_left_out(run, project):
    run(EXPORT)
    append("coq/thirds_1_3.v")
    before = files()
    assert (run(f"{EXPORT} bound").exit_code, files()) == (2, before)
    Path("coq/thirds_1_3.v").rename("coq/mine.v")
    shutil.copy("coq/bound.v", "coq/copy.v")
    assert run(f"{EXPORT} bound").exit_code == 0
    assert Path("coq/mine.v").exists() and Path("coq/copy.v").exists()


def test_an_edit_made_during_the_work_is_seen(run, project, monkeypatch):
    run(EXPORT)
    monkeypatch.setattr(
        "qifproof.verification.timed.trace_in_time", lambda _: append("coq/bound.v")
    )
    assert run(EXPORT).exit_code == 2
    assert Path("coq/bound.v").read_bytes().endswith(b"mine\n")


@pytest.mark.parametrize("command", [EXPORT, REPORT])
def test_a_copy_without_the_hidden_manifest_is_still_replaced(run, project, command):
    run(command)
    [manifest] = Path().glob("*/.qifproof-*")
    manifest.unlink()
    assert run(command).exit_code == 0


@pytest.mark.parametrize("version", ["version_1", "version_2"])
@pytest.mark.parametrize("steps", range(8))
def test_an_interrupted_export_can_be_repeated(run, monkeypatch, version, steps):
    shutil.copytree(SAMPLES / version, ".", dirs_exist_ok=True)
    replace, left = Path.replace, iter(range(steps))

    def interrupted(path, target):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        assert run(f"{EXPORT} bound").exit_code == 130
    assert run(f"{EXPORT} bound").exit_code == 0
    theorems = {path.stem for path in Path("coq").glob("*.v")}
    assert theorems == {"Prelude", "Rules", "Assumptions", "bound"}


@pytest.mark.parametrize(
    ("manifest", "message"),
    [("[]", "is damaged"), ('{"version": 3, "files": []}', "from a later qifproof")],
)
def test_a_manifest_that_cannot_be_read_is_refused(run, project, manifest, message):
    Path("coq").mkdir()
    Path("coq/.qifproof-export.json").write_text(manifest)
    done = run(EXPORT)
    assert (done.exit_code, message in done.stderr) == (2, True)


def test_a_manifest_reaches_nothing_outside_its_folder(run, project):
    Path("coq").mkdir()
    listed = ["../people.csv", str(SCRIPT.resolve())]
    Path("coq/.qifproof-export.json").write_text(json.dumps({"version": 1, "files": listed}))
    assert run(EXPORT).exit_code == 0
    assert Path("people.csv").exists() and SCRIPT.exists()


@pytest.mark.parametrize(
    ("command", "folder", "name"),
    [
        (EXPORT, "coq", "bound.v"),
        (f"{EXPORT} bound", "coq", "thirds_1_3.v"),
        (REPORT, "site", "errata.html"),
    ],
)
def test_a_folder_of_version_1_keeps_what_would_change(run, released, command, folder, name):
    edited, done = append(Path(folder, name)), run(command)
    assert (done.exit_code, Path(folder, "old-versions", name).read_bytes()) == (0, edited)
    assert str(Path(folder, "old-versions")) in done.stderr
    before, again = files(), run(command)
    assert (again.exit_code, files().keys()) == (0, before.keys())


def test_a_folder_of_version_1_still_refuses_a_file_that_it_does_not_list(run, released):
    change("coq/.qifproof-export.json", b'"bound.v", ', b"")
    Path("coq/bound.v").write_text("mine")
    before = files()
    assert (run(EXPORT).exit_code, files()) == (2, before)


@pytest.mark.parametrize("command", [EXPORT, ERRATA, "region --shape 1x2 -o region.py"])
def test_current_output_with_no_seal_only_gains_one(run, project, command):
    earlier = files()
    run(command)
    written = files()
    for path in written.keys() - earlier.keys():
        path.write_bytes(unsealed(written[path]).replace(b'"version": 2', b'"version": 1'))
    if command == ERRATA:
        assert run(f"{command} --frozen").exit_code == 0
    assert (run(command).exit_code, files()) == (0, written)


def test_errata_with_no_seal_are_kept_if_they_would_change(run, released):
    Path("errata.md.old").write_text("mine")
    edited, done = append("errata.md"), run(ERRATA)
    assert (done.exit_code, "errata.md.old1" in done.stderr) == (0, True)
    assert [Path(f"errata.md.old{n}").read_bytes() for n in ("", 1)] == [b"mine", edited]
    assert run(f"{ERRATA} --frozen").exit_code == 0


def test_a_released_lemma_file_is_replaced(run, released):
    Path("region.txt").rename("region.py")
    assert run("region --shape 1x3 -o region.py").exit_code == 0


@pytest.mark.parametrize("kind", PICTURES)
def test_a_plot_with_no_seal_is_replaced_only_by_the_same_drawing(run, monkeypatch, kind):
    def without_seal(path, figure, dpi):
        path.write_bytes(picture(figure, path.suffix, dpi))

    name = Path(f"plot.{kind}")
    with monkeypatch.context() as patch:
        patch.setenv("SOURCE_DATE_EPOCH", "86400")
        patch.setattr(plot, "write_figure", without_seal)
        run(f"region --shape 2x2 --plot {name}")
    Figure().savefig(f"mine.{kind}")
    before = files()
    assert run(f"region --shape 2x3 --plot {name} -o region.py").exit_code == 2
    assert run(f"region --shape 2x2 --plot mine.{kind}").exit_code == 2
    assert files() == before
    assert run(f"region --shape 2x2 --plot {name}").exit_code == 0
    assert seal_of(name.read_bytes()).intact


@pytest.mark.parametrize("version", ["version_1", "version_2"])
def test_stored_evidence_is_current_and_is_renewed_without_remains(run, version):
    shutil.copytree(SAMPLES / version, ".", dirs_exist_ok=True)
    before = files()
    for command in "replay .", "verify . --frozen", "verify . --prune":
        assert (run(command).exit_code, files()) == (0, before)
    change("lemmas.py", b"x * x", b"x**3")
    assert (run("verify .").exit_code, files().keys()) == (0, before.keys())


@pytest.mark.parametrize(
    ("version", "old", "new", "restated"),
    [
        ("version_2", b"97/125", b"1/2", True),
        ("version_2", b"97/125", b"2", False),
        ("version_1", b"97/125", b"2", False),
        ("version_1", b'"proofs":', b'"note":"mine","proofs":', True),
        ("version_1", b'"proofs":', b'\n"proofs":', True),
    ],
)
def test_an_edited_certificate_is_set_aside(run, version, old, new, restated):
    shutil.copytree(SAMPLES / version, ".", dirs_exist_ok=True)
    edited = change(CERTIFICATE, old, new)
    if restated:
        change("lemmas.py", b"x * x", b"x**3")
    assert "bound.json.edited" in run("verify lemmas.py").stderr
    assert Path(f"{CERTIFICATE}.edited").read_bytes() == edited
    assert run("replay lemmas.py").exit_code == 0


def test_prune_keeps_an_edited_certificate(run, project):
    edited = change(CERTIFICATE, b"97/125", b"1/2")
    change("lemmas.py", b"def bound", b"def renamed")
    assert f"Kept {CERTIFICATE.resolve()}" in run("verify lemmas.py --prune").stderr
    assert CERTIFICATE.read_bytes() == edited


def test_prune_deletes_a_certificate_with_no_seal_beside_its_script(run, released):
    change("lemmas.py", b"def bound", b"def renamed")
    run("verify lemmas.py --prune")
    assert not (CERTIFICATE.exists() or SCRIPT.exists())


@pytest.mark.parametrize("packed", [False, True])
def test_a_script_that_cannot_show_an_edit_is_set_aside(run, project, packed):
    if packed:
        script, data = Path(f"{SCRIPT}.gz"), gzip.compress(SCRIPT.read_bytes(), mtime=0) + b"mine"
    else:
        script, data = SCRIPT, unsealed(SCRIPT.read_bytes())
    SCRIPT.unlink()
    script.write_bytes(data)
    change("lemmas.py", b"x * x", b"x**3")
    run("verify lemmas.py")
    assert Path(f"{script}.edited").read_bytes() == data
