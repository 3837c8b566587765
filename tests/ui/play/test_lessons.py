import pytest

from benchmarks.players import Person, best_shot
from game.storage import library
from game.ui.play.level_view import LevelView


@pytest.mark.parametrize(
    ("number", "taught"),
    [(1, ["quarter", "Par is"]), (2, ["Each number"]), (3, ["A tie"]), (4, [])],
)
def test_each_of_the_first_three_levels_teaches_its_lesson_as_it_comes_up(window, number, taught):
    window.show_view(view := LevelView(library.campaign()[number - 1]))
    view.attempt.player, said = Person(best_shot), {}
    view.attempt.held = False  # a level that starts in flight would wait for a click
    while view.lesson and view.world.status == "playing":
        view.update_sprites(0.1, [event for _ in range(12) for event in view.attempt.tick()])
        if words := view.scene.aim.shots and view.lesson(view.world, view.scene.aim):
            if words not in said:
                view.on_draw()
            said[words] = view.world.catches
    assert len(said) == len(taught)
    assert all(part in words for part, words in zip(taught, said, strict=True))
