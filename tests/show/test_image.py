import re
from io import BytesIO

import pytest
import reference
from PIL import Image, ImageColor, ImageSequence, ImageStat
from support import load

from day11 import Grid
from day11.debug import generate
from day11.show import save
from day11.show.themes import ISLANDS

GRID, TROOP = load("octopus/example"), load("monkeys/example")
CAVERN = (12, 58, 312, 358)
REST = 1500  # milliseconds, on a GIF's last picture


@pytest.fixture
def picture(tmp_path):
    def make(puzzle, kind, **options):
        save(puzzle, path := tmp_path / f"out.{kind}", **options)
        return Image.open(BytesIO(path.read_bytes()))

    return make


@pytest.fixture
def written(monkeypatch):
    """Every text that goes into a picture, other than the digits of cells."""
    texts = []
    monkeypatch.setattr("PIL.ImageDraw.ImageDraw.text", lambda _, at, text, *style: texts.append(text))
    monkeypatch.setattr("day11.show.painter.tile", lambda *_: Image.new("RGB", (1, 1)))  # it has a cache
    return texts


def durations(gif):
    return [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]


def brightness(picture):
    return ImageStat.Stat(picture.convert("L")).mean[0]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_real_shaped_grids_gif_is_under_2_mb(tmp_path, seed):
    save(generate("octopus", seed), tmp_path / "out.gif")
    assert (tmp_path / "out.gif").stat().st_size < 2_000_000


@pytest.mark.parametrize(("grid", "steps"), [(load("octopus/early-sync"), None), (Grid(["9" * 10] * 10), 10**6)])
def test_the_whole_grid_flashes_but_at_most_three_times_a_second(picture, grid, steps):
    now, flashes = 0, []
    for frame in ImageSequence.Iterator(picture(grid, "gif", steps=steps)):
        if brightness(frame.crop(CAVERN)) > 215:
            flashes.append(now)
        now += frame.info["duration"]
    assert flashes and all(fourth - first >= 1000 for first, fourth in zip(flashes, flashes[3:], strict=False))


@pytest.mark.parametrize(("puzzle", "fps"), [(GRID, 10), (GRID, 40), (TROOP, 2), (TROOP, 11), (TROOP, 17), (TROOP, 20)])
def test_a_gif_plays_at_the_speed_asked_for(picture, puzzle, fps):
    lasts = durations(picture(puzzle, "gif", fps=fps, width=200, **{f"{puzzle.unit}s": 19}))
    assert sum(lasts) - REST == pytest.approx(20 * 1000 / fps, abs=10) and min(lasts) >= 20


@pytest.mark.parametrize("fps", [60, 200])
def test_a_speed_that_gif_lacks_is_owned_up_to(tmp_path, fps):
    assert "at most 50 frames a second" in save(GRID, tmp_path / "out.gif", steps=3, fps=fps)[-1]
    with Image.open(tmp_path / "out.gif") as gif:
        assert durations(gif) == [20, 20, 20, 20 + REST]


@pytest.mark.parametrize("kind", ["png", "gif"])
@pytest.mark.parametrize("puzzle", [GRID, TROOP], ids=["grid", "troop"])
def test_width_and_theme(picture, puzzle, kind):
    length = {f"{puzzle.unit}s": 1}
    for width, theme in (201, "dark"), (1333, "light"):
        drawn = picture(puzzle, kind, width=width, theme=theme, **length)
        assert drawn.width == width and (brightness(drawn) > 128) == (theme == "light")


@pytest.mark.parametrize("kind", ["png", "gif"])
@pytest.mark.parametrize(("puzzle", "answer"), [(GRID, "1,656"), (TROOP, "10,605")], ids=["grid", "troop"])
def test_answers_can_be_left_out(picture, written, puzzle, answer, kind):
    for answers in (True, False):
        written.clear()
        picture(puzzle, kind, part=1, answers=answers, width=300)
        assert (answer in " ".join(written)) == answers


def test_the_slide_for_part_2_shows_that_reducing_keeps_the_remainders(picture, written):
    picture(TROOP, "png", part=2)
    assert "Part 2, after round 10,000" in written
    [first] = [int(found[1]) for text in written if (found := re.match(r"The first throws of the item (\d+)", text))]
    divisors, worry, reductions = [13, 17, 19, 23], first, 0
    rows = [written[at - 2 : at + 12] for at, text in enumerate(written) if text == "new"]
    for throw, _, _, new, *rest in rows:
        _, operation, divisor, if_true, if_false = TROOP.monkeys[int(throw.split()[1])]
        assert int(new) == reference.apply(operation, worry)
        worry = int(new) % 96577
        remainders = [str(worry % each) for each in divisors]
        assert rest == [*remainders, "reduced", str(worry), *remainders]
        assert throw.endswith(f" to {if_false if worry % divisor else if_true}")
        reductions += worry != int(new)
    assert len(rows) == 6 and reductions
    written.clear()
    picture(TROOP, "png")
    assert "Part 1, after round 20" in written and "reduced" not in written


@pytest.mark.parametrize("kind", ["png", "gif"])
def test_only_a_grid_with_islands_has_their_colours(picture, kind):
    green = ImageColor.getrgb(ISLANDS[2])
    for grid, has_islands in (generate("octopus", 1, size=(300, 300)), True), (load("octopus/never"), False):
        drawn = picture(grid, kind, steps=280, width=400).convert("RGB")
        assert (green in {colour for _, colour in drawn.getcolors(10**6)}) == has_islands


@pytest.mark.parametrize(
    "name", ["octopus/one-cell", "octopus/one-row", "monkeys/self-throw", "monkeys/no-items", "monkeys/huge-numbers"]
)
def test_pictures_of_odd_inputs(picture, name):
    puzzle = load(name)
    for kind, length in ("PNG", 0), ("PNG", 3), ("GIF", 0), ("GIF", 3):
        drawn = picture(puzzle, kind, **{f"{puzzle.unit}s": length})
        assert drawn.format == kind and len(drawn.convert("RGB").getcolors(10**6)) > 5
    assert picture(puzzle, "png", part=2, **{f"{puzzle.unit}s": 3}).format == "PNG"
    assert Image.open(BytesIO(puzzle._repr_png_())).format == "PNG"
