"""The commands that need no window, run as a user runs them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.level.schema import schema_text
from tests.level.test_packs import zipped

COMMAND = [sys.executable, "-m", "game"]


def bear_bounce(*arguments, command=COMMAND, **environment):
    no_display = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    return subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=no_display | environment,
    )


def write(folder, **levels):
    for name, keys in levels.items():
        (folder / f"{name}.json").write_text(keys if isinstance(keys, str) else json.dumps(keys))


def test_one_bad_file_does_not_hide_the_others(tmp_path):
    write(tmp_path, a='{"map": ["f" "f"]}', b={"map": ["ff"]}, c={"map": ["#f#", "###"]}, d={})
    done = bear_bounce("check", "--json", tmp_path, tmp_path / "missing.json")
    reports = json.loads(done.stdout)
    assert [(Path(r["file"]).stem, r["verdict"], len(r["problems"])) for r in reports] == [
        ("a", "invalid", 1),
        ("b", "winnable", 0),
        ("c", "unwinnable", 1),
        ("d", "toy", 0),
        ("missing", "invalid", 1),
    ]
    assert reports[1]["casual_seconds"] >= reports[1]["seconds"] > 0
    assert (done.returncode, done.stderr) == (1, "")


def test_with_no_path_it_validates_the_built_in_levels():
    done = bear_bounce("check", "--no-solve", "--json")
    assert {report["verdict"] for report in json.loads(done.stdout)} == {"valid"}
    assert done.returncode == 0


def test_level_text_is_printed_as_text(tmp_path):
    write(tmp_path, **{"[red]a": {"[bold]\x1b[2J:smile:": 1}, "熊": {}})
    done = bear_bounce("check", "--no-solve", tmp_path, PYTHONIOENCODING="ascii")
    assert r"[red]a.json: [bold]\x1b[2j:smile:: unknown key" in done.stdout
    assert r"\u718a" in done.stdout
    assert (done.returncode, done.stderr, "\x1b" in done.stdout) == (1, "", False)


@pytest.mark.parametrize("arguments", [["check", "--nonsense"], ["play"], ["dance"]])
def test_wrong_usage_exits_with_2(arguments):
    assert bear_bounce(*arguments).returncode == 2


def test_a_name_that_no_file_could_have_is_one_more_invalid_level():
    done = bear_bounce("check", "x" * 300)
    assert (done.returncode, done.stderr, "can't read the file" in done.stdout) == (1, "", True)


def test_a_folder_with_no_levels_is_not_called_good(tmp_path):
    done = bear_bounce("check", tmp_path)
    assert (done.returncode, "no .json levels" in done.stderr) == (2, True)


def test_schema_prints_the_schema():
    assert bear_bounce("schema").stdout == schema_text()


@pytest.mark.parametrize("arguments", [["schema"], ["check", "--no-solve"]])
def test_it_does_not_import_arcade(arguments):
    done = bear_bounce(*arguments, command=[sys.executable, "-X", "importtime", "-m", "game"])
    assert "game.level" in done.stderr
    assert (done.returncode, "arcade" in done.stderr, "pyglet" in done.stderr) == (0, False, False)


CTRL_C_ONCE_THE_WORKER_IS_READY = """
import ctypes, os, signal, sys
from game.cli import main
from game.solver.background import Background

# Tests that were started in the background ignore Ctrl-C, and pass that on.
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform == "win32":
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)

def receive_and_interrupt(self, receive=Background._receive):
    if (answer := receive(self)) == "ready":
        os.kill(0, getattr(signal, "CTRL_C_EVENT", signal.SIGINT))  # the worker gets it too
    return answer

Background._receive = receive_and_interrupt
main()
"""


def test_ctrl_c_stops_a_long_check_cleanly(tmp_path):
    write(tmp_path, hopeless={"map": ["h" * 20] * 10, "par": 1})
    done = subprocess.run(
        [sys.executable, "-c", CTRL_C_ONCE_THE_WORKER_IS_READY, "check", tmp_path],
        capture_output=True,
        timeout=120,
        # A process group, or on Windows a console, of its own: Ctrl-C goes to all that share one.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert (done.returncode, done.stderr.strip()) == (130, b"")


def test_only_a_gif_is_ever_replaced_and_no_window_opens_to_say_so(tmp_path):
    write(tmp_path, a={"map": ["f"]}, b={"map": ["ff"]})
    done = bear_bounce("watch", "--gif", tmp_path / "a.json", tmp_path / "b.json")
    assert (done.returncode, "a.json: this is not a GIF" in done.stderr) == (1, True)
    assert json.loads((tmp_path / "a.json").read_text()) == {"map": ["f"]}


def test_check_takes_zips_and_codes_and_lists_a_pack_in_its_order(tmp_path):
    write(tmp_path, oak={"map": ["ff"]})
    code = bear_bounce("share", tmp_path / "oak.json").stdout
    pack = zipped(tmp_path / "pack.zip", {"10-c.json": "{}", "2-b.json": "{", "1-a.json": "{}"})
    (tmp_path / "cut.zip").write_bytes(pack.read_bytes()[:50])
    done = bear_bounce("check", "--no-solve", "--json", pack, tmp_path / "cut.zip", code, code[:20])
    assert [(Path(r["file"]).name, r["name"], r["verdict"]) for r in json.loads(done.stdout)] == [
        ("1-a.json", "1-a", "valid"),
        ("2-b.json", None, "invalid"),
        ("10-c.json", "10-c", "valid"),
        ("cut.zip", None, "invalid"),
        ("Shared level", "oak", "valid"),
        ("Shared level", None, "invalid"),
    ]
    assert (len(code.splitlines()), done.returncode) == (1, 1)


def test_generate_prints_an_expeditions_level_that_passes_check(tmp_path):
    write(tmp_path, deep=bear_bounce("generate", "--seed", "7", "--depth", "3").stdout)
    [report] = json.loads(bear_bounce("check", "--json", tmp_path).stdout)
    assert (report["verdict"], report["problems"]) == ("winnable", [])
    assert bear_bounce("generate", "--seed", "7", "--depth", "0").returncode == 2


def test_a_puzzle_is_counted_in_shots_and_a_spare_one_is_named(tmp_path):
    (path := tmp_path / "a.json").write_text('{"shots": 3, "map": ["..............bb...."]}')
    (report,) = json.loads(bear_bounce("check", "--json", path).stdout)
    assert report["catches"] == len(report["solution"]) == 3 - report["spare_shots"] < 3
    printed = bear_bounce("check", path).stdout
    assert "Shots" in printed and "spare" in printed and "catches" not in printed


def test_an_expedition_takes_a_seed_or_the_date_but_not_both():
    done = bear_bounce("expedition", "--daily", "--seed", "7")
    assert (done.returncode, "either --seed or --daily" in done.stderr) == (2, True)
