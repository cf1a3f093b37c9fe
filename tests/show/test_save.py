import os
from pathlib import Path

import numpy as np
import pytest
from support import load, spawn, text

from day11 import InputError
from day11.debug import generate
from day11.show import save

GRID = load("octopus/example")


def test_text_bytes_and_arrays_are_inputs(tmp_path):
    pictures = set()
    for given in (GRID, text("octopus/example"), str(GRID).encode(), np.asarray(GRID), np.asarray(GRID).tolist()):
        save(given, tmp_path / "out.png", steps=2)
        pictures.add((tmp_path / "out.png").read_bytes())
    assert len(pictures) == 1


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("out.svg", {}, "must end in"),
        ("out.gif", {"fps": 0}, "fps must be"),
        ("out.png", {"width": 199}, "width must be from 200 to 4,000"),
        ("out.png", {"width": 500.5}, "width must be an integer"),
        ("out.html", {"width": 800}, "a width is for a .gif or .png"),
        ("out.png", {"theme": "pink"}, "dark or light"),
        ("out.png", {"part": 2, "answers": False}, "ends at its answer"),
    ],
)
def test_refusals(tmp_path, name, options, cause):
    with pytest.raises(InputError, match=cause):
        save(GRID, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_large_inputs_are_cut_down_and_say_so(tmp_path):
    path = tmp_path / "out.html"
    for puzzle, options, note in (
        (generate("octopus", 1, size=(300, 300)), {}, "Scaled"),
        (generate("octopus", 1, size=(1, 5000)), {"steps": 5}, "Folded"),
        (load("octopus/long-cycle"), {"steps": 100}, "Waves are kept"),
        (load("octopus/never"), {"steps": 10**100}, "Sampled"),
        (load("monkeys/puzzle-3"), {"part": 2}, "Sampled"),
        (generate("monkeys", 1, monkeys=1000), {}, "Scaled"),
    ):
        assert note in " ".join(save(puzzle, path, **options))
        assert note in path.read_text() and path.stat().st_size < 3 << 20


def test_a_file_is_drafted_beside_its_place_with_ordinary_rights(tmp_path, monkeypatch):
    """On Windows, a file keeps the rights of the folder that it was made in."""
    drafts, write_bytes = [], Path.write_bytes
    monkeypatch.setattr(Path, "write_bytes", lambda path, data: drafts.append(path) or write_bytes(path, data))
    (ordinary := tmp_path / "ordinary").touch()
    save(GRID, path := tmp_path / "out.png", steps=0)
    assert [draft.parent for draft in drafts] == [tmp_path] and path.stat().st_mode == ordinary.stat().st_mode
    path.chmod(0o600)
    mode = path.stat().st_mode
    save(GRID, path, steps=1)
    assert path.stat().st_mode == mode and set(tmp_path.iterdir()) == {ordinary, path}


def test_a_failed_write_keeps_the_old_file(cli, tmp_path, monkeypatch):
    (path := tmp_path / "out.png").write_text("old")

    def fail(self, data):
        self.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fail)
    status, out, err = cli("show", "octopus/example.txt", "-o", path)
    assert (status, out, err) == (2, "", f"day11: {path}: cannot write: No space left on device\n")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_the_input_is_never_overwritten(cli, tmp_path):
    (path := tmp_path / "in.html").write_text("12")
    os.link(path, tmp_path / "link.html")
    assert cli("show", path, "-o", tmp_path / "link.html").status == 2
    with path.open() as stdin:
        assert spawn("show", "-", "-o", path, stdin=stdin).returncode == 2
    assert path.read_text() == "12"


def test_the_command_passes_on_its_options(cli, tmp_path):
    cli("show", "octopus/example.txt", "-o", tmp_path / "a.png", "--width", 500, "--theme", "light", "--no-answers")
    save(GRID, tmp_path / "b.png", width=500, theme="light", answers=False)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


def test_a_speed_from_numpy(tmp_path):
    save(GRID, tmp_path / "out.html", steps=2, fps=np.int64(3))
    assert '"fps":3.0' in (tmp_path / "out.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("rounds", "words"), [(10**100, "of the 10^100 rounds"), (2 * 10**30, "of about 2.000e30 rounds")]
)
def test_a_far_horizon_in_words(tmp_path, rounds, words):
    [note] = save(load("monkeys/example"), tmp_path / "out.html", rounds=rounds, relief=1)
    assert words in note
