import shutil
import subprocess

import pytest


@pytest.fixture
def fonts(window):
    from game.ui.widgets import fonts

    return fonts


@pytest.mark.parametrize("text", ["a few short words " * 9, "x" * 900, "熊" * 90, "Медведь " * 30])
def test_text_never_outgrows_its_room(fonts, text):
    lines = fonts.wrap(text, 20, 200, 3)
    assert (len(lines), lines[-1][-1]) == (3, "…")
    assert max(fonts.width_of(line, 20) for line in lines) <= 200


def test_text_that_fits_is_whole_and_plain(fonts):
    assert fonts.wrap("<b>{bold True}\x1b", 20, 900, 1) == (r"<b>{bold True}\x1b",)


@pytest.mark.parametrize("letters", ["熊森", "Жд"])
def test_other_scripts_get_a_font_that_has_them(fonts, letters):
    import pyglet

    query = ["fc-list", f":charset={ord(letters[0]):x}"]
    if not (shutil.which("fc-list") and subprocess.check_output(query)):
        pytest.skip(f"this system has no font with {letters}")
    ((_, family, _),) = fonts.runs(letters, 20)
    face = pyglet.font.load(family, 20).face
    assert all(face.get_character_index(letter) for letter in letters)
