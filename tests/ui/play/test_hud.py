from game.level import PICKUPS, TILES, make_level
from game.modes import Attempt
from game.rules import events
from game.ui.play.hud import Hud


def test_gusts_ripening_and_pickups_are_explained_for_a_while(window):
    hud, notes = Hud(), []
    for event in (
        events.Gust(0, 0, 0),
        events.Ripened(0, 0, (0, 0), TILES["leaf"]),
        events.PickupTaken(0, 0, PICKUPS["slow"]),
    ):
        hud.update(1, [event, events.EdgeHit(0, 0, 0, 100)])
        notes.append(hud.note)
    hud.update(10, [])

    assert "gust" in notes[0]
    assert "ripe" in notes[1]
    assert notes[2] == PICKUPS["slow"].about
    assert hud.note == ""


def test_a_level_shows_its_par_and_a_toy_only_counts_bears():
    level = make_level({"map": ["ff"], "par": 3})
    assert Attempt(level, None).figures()["Catches / par"] == "0 / 3"
    assert Attempt(make_level({}), None).figures() == {"Bears": "1"}
