"""Each job of the page, in both browsers. They are in one file so that they share one loaded page."""

import shutil
import socket
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import CASES, load, spawn, text

from day11.debug.output import CUT

PROGRAMS = Path(__file__).parent / "programs"
GRID, MONKEYS = text("octopus/puzzle-1"), text("monkeys/puzzle-1")
MARKUP = '<img src="x" onerror="document.title = 1"></pre></script>'
RUN_ONCE = """async (source, seconds) => {
  const { job } = await ask("check", { ...subject(), source, seconds, arguments: "", edge: false });
  return (await runProgram(job, new AbortController().signal, () => {})).record.output;
}"""


def one_line(words):
    return " ".join(words.split())


def assert_agrees(visitor, command):
    """The page says all that the command says, but for the next step, which differs."""
    said = visitor.texts("#report > h2, #report > p, .cause code, .cause p")
    assert said and [sentence for sentence in said if one_line(sentence) not in one_line(command.out)] == []
    assert visitor.status == command.status


def test_a_reload_loses_nothing(visitor):
    typed = {"input": MARKUP, "job": "check", "part": "2", "answer": "12", "printed": "a\n b", "source": "pass\n"}
    visitor.paste(**typed)
    visitor.reload()
    assert visitor.call("(names) => names.map(valueOf)", list(typed)) == list(typed.values())
    assert visitor.texts("#source") and visitor.evaluate("localStorage.length") == 0


def test_an_input_is_recognised_or_refused(visitor):
    visitor.click("[data-example=monkeys]")
    visitor.wait("byId('recognised').innerText === 'Monkey in the Middle, 4 monkeys, 10 items'")
    visitor.paste(input=text("bad/ragged"))
    assert visitor.wait("fields.input.ariaInvalid === 'true' && byId('recognised').innerText").startswith("Line ")
    visitor.pick(CASES / "messy/octopus-utf-16.txt")
    visitor.wait("byId('recognised').innerText === 'Dumbo Octopus, a 10 x 10 grid'")
    drop = """(text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "input.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    visitor.call(drop, MONKEYS)
    visitor.wait("byId('recognised').innerText.includes('8 monkeys')")


def test_a_number_leads_from_a_guess_to_a_cause(visitor, cli):
    answer, on_example = load("octopus/puzzle-1").flashes(99), load("octopus/example").flashes(99)
    visitor.paste(input=GRID, part="1")
    visitor.type("#answer", f"{answer}\n")
    assert "only a guess" in visitor.result()
    assert_agrees(visitor, cli("why", "octopus/puzzle-1.txt", answer, "--part", 1))
    visitor.type("#asked", f"{on_example:,}\n")
    assert "only a guess" not in (report := visitor.result()) and "Fix:" in report and "1649" not in report
    assert_agrees(visitor, cli("why", "octopus/puzzle-1.txt", answer, "--part", 1, "--on-example", on_example))
    visitor.click("[name=hint]")
    assert "Fix:" not in visitor.result()
    visitor.click("#reveal")
    assert "Part 1: 1649" in visitor.result()


def test_the_answers_are_given_when_asked_for(visitor):
    visitor.paste(input=text("monkeys/example"))
    visitor.wait("byId('recognised').innerText.includes('4 monkeys')")
    visitor.click("#answers")
    assert "Part 1: 10605\nPart 2: 2713310158" in visitor.result()


def test_a_wrong_grid_is_painted(visitor, cli):
    visitor.submit(input=GRID, job="output", printed=text("printouts/never-reset"))
    words = "trace", "octopus/puzzle-1.txt", "--against", "printouts/never-reset.txt"
    assert_agrees(visitor, cli(*words))
    expected, yours = (visitor.texts(f".grid:nth-child({number}) td") for number in (1, 2))
    differing = [cell for cell, right in zip(yours, expected, strict=True) if cell != right]
    assert len(yours) == 100 and differing and differing == visitor.texts(".yours .wrong")
    assert visitor.texts(".grid .first-wave")


def test_an_item_that_went_astray_is_painted(visitor, cli):
    visitor.submit(input=MONKEYS, job="output", printed=text("printouts/structs-wrong-hands"))
    assert_agrees(visitor, cli("trace", "monkeys/puzzle-1.txt", "--against", "printouts/structs-wrong-hands.txt"))
    assert visitor.texts(".item.missing") and visitor.texts(".item.wrong")


def assert_prints_as_at_home_on_every_run(visitor, name):
    visitor.paste(input=text("octopus/example"))
    for _ in range(2):
        output = visitor.call(RUN_ONCE, (PROGRAMS / name).read_text("utf-8"), 60)
        assert (output["errors"], output["status"]) == ("", 0)
        assert output["printed"] == (PROGRAMS / name).with_suffix(".txt").read_text("utf-8")


@pytest.mark.parametrize("name", ["common.cjs", "module.mjs"])
def test_javascript_has_a_little_of_node(visitor, name):
    assert_prints_as_at_home_on_every_run(visitor, name)


@pytest.fixture(scope="module")
def checked_by_command(tmp_path_factory):
    path = shutil.copy(CASES / "octopus/puzzle-1.txt", folder := tmp_path_factory.mktemp("check"))
    command = [sys.executable, "-S", shutil.copy(PROGRAMS / "one_step_short.py", folder)]
    done = spawn("check", path, "--part", 1, "--", *command, cwd=folder, text=True)
    return SimpleNamespace(status=done.returncode, out=done.stdout)


# The tests of Python follow one another, so that it starts only once.
@pytest.mark.parametrize("name", ["one_step_short.js", "one_step_short.py"])
def test_a_program_gets_the_verdict_of_check(visitor, checked_by_command, name):
    visitor.submit(input=GRID, job="check", part="1", source=(PROGRAMS / name).read_text())
    assert_agrees(visitor, checked_by_command)
    assert visitor.status == 1 and visitor.texts(".cause")


def test_python_gets_any_file_and_a_fresh_start(visitor):
    assert_prints_as_at_home_on_every_run(visitor, "files.py")


@pytest.mark.parametrize(
    "source, status, words",
    [
        ("import numpy as np", 2, "needs 'numpy'"),
        ("import os\nos.fork()", 2, "operating system"),
        ("import threading\nthreading.Thread().start()", 2, "uses threads"),
        (f"text = input()\nraise ValueError({MARKUP!r})", 1, f"ValueError: {MARKUP}"),
        ("rows = [input()]\nwhile True: rows.append(bytes(2**30))", 1, "too much memory"),
        ("const _ = require('lodash');", 2, "needs 'lodash'"),
        ("import('./utils.js').catch(console.error);", 2, "another file"),
        ("const fs = require('fs');\nfs.watch('input.txt');", 2, "uses fs.watch"),
        ("const main = async () => {\n  await 0;\n  throw new RangeError('oops');\n};\nmain();", 1, "RangeError: oops"),
        ("public class Main {}", 2, "only Python 3 and JavaScript"),
    ],
    ids=["numpy", "fork", "threads", "crash", "memory", "lodash", "own file", "fs.watch", "rejection", "Java"],
)
def test_only_its_own_fault_is_held_against_a_program(visitor, source, status, words):
    assert words in visitor.submit(input=GRID, job="check", part="1", source=source)
    assert visitor.status == status and not visitor.texts("#report img")
    if status == 2:
        visitor.click(".next button")
        assert visitor.evaluate("document.activeElement.id") == "printed"


def test_a_flood_is_cut_and_an_endless_loop_can_be_stopped(visitor):
    source = "for (let i = 0; i < 9; i++) console.log('spam\\n'.repeat(2e5)); console.log('Part 1: 1649'); for (;;);"
    visitor.paste(input=GRID, job="check", source=source)
    visitor.click("#go")
    visitor.wait("latestRun && !latestRun.hasEnded && latestRun.record.output.printed.endsWith('1649\\n')")
    assert visitor.call("(cut) => latestRun.record.output.printed.includes(`spam${cut}spam`)", CUT)
    assert "input 1" in visitor.text("#doing")
    visitor.click("#stop")
    assert "You stopped this" in (report := visitor.result()) and "Part 1: 1649" in report


def test_a_run_is_ended_at_its_time_limit(visitor):
    visitor.paste(input=GRID)
    assert visitor.call(RUN_ONCE, "setInterval(() => {}, 50);", 0.1)["status"] is None


def test_a_program_reaches_neither_the_network_nor_the_page(visitor):
    visitor.paste(input=GRID)
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"""
          const address = "http://127.0.0.1:{server.getsockname()[1]}/";
          const attempts = [
            () => Object.getPrototypeOf(self).fetch.call(self, address, {{ mode: "no-cors" }}),
            () => new Promise((onopen, onerror) => Object.assign(new EventSource(address), {{ onopen, onerror }})),
            () => eval("import(address)"),
            () => indexedDB.open("day11"),
            () => parent.document,
            () => sessionStorage,
          ];
          setInterval(() => {{}}, 1000);
          for (const attempt of attempts) console.log(await (async () => attempt())().then(() => "open", () => "shut"));
          process.exit();"""
        assert visitor.call(RUN_ONCE, source, 20)["printed"].split() == ["shut"] * 6
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_work_past_the_browser_is_refused(visitor):
    assert "day11 command" in visitor.submit(input=text("octopus/long-cycle"), answer="5")
    assert visitor.status == 2


def test_the_player(visitor):
    visitor.paste(input=text("octopus/wide"))
    visitor.wait("byId('recognised').innerText.includes('3 x')")
    visitor.click("#watch")
    assert visitor.step_player() == "Step 1"
    visitor.click("#player button")
    visitor.wait("!document.querySelector('#player iframe')")


def test_the_page_outlives_a_program_that_fills_the_memory(visitor):
    """This is last, because Playwright gives up on a page once a frame has died. The page then speaks by its title."""
    if not hasattr(visitor, "page"):  # Firefox has no small heap to fill
        assert "too much memory" in visitor.submit(input=GRID, job="check", source="let s = 'x'; for (;;) s += s;")
        return
    browser = visitor.page.context.browser.new_browser_cdp_session()
    visitor.paste(input=GRID, job="check", source="const all = []; for (;;) all.push([all.length]);")
    visitor.evaluate(
        "setInterval(() => (document.title = `Report: ${byId('report').hidden || byId('report').innerText}`), 50)"
    )
    visitor.evaluate("byId('go').click()")
    for _ in range(1000):
        (title,) = (
            each["title"] for each in browser.send("Target.getTargets")["targetInfos"] if each["type"] == "page"
        )
        if title.startswith("Report: Your"):
            break
        time.sleep(0.1)
    assert "too much memory" in title
