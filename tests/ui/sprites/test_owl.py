import pytest

from game.rules.events import OwlHurt
from game.ui.audio import has_sound
from game.ui.play.sounds import sounds_of
from game.ui.sprites.owl import FLEES_FOR, WINCES_FOR, OwlSprites
from tests.scenes import bear, only, run_until, scene

pytestmark = pytest.mark.usefixtures("window")


def shown(owl):
    return [picture.texture.image_data.hash for picture in owl.pictures(0, motion=True)]


def after_a_hit(hits):
    world = scene(bear(40, 200, vy=360), owl={"y": 400, "speed": 20, "hits": hits})
    owl = OwlSprites(world)
    before = shown(owl)
    (hurt,) = only(OwlHurt, run_until(world, OwlHurt))
    owl.react(hurt)
    assert all(has_sound(name) for name, _ in sounds_of(hurt, world))
    return before, owl


def test_the_owl_shows_its_hits_and_winces_at_each():
    before, owl = after_a_hit(5)
    assert before == ["owl/up", "owl/cross", "tiles/honeypot", "letter 5 True"]
    assert shown(owl) == ["owl/up", "owl/ouch", "tiles/honeypot", "letter 4 True"]
    owl.update(WINCES_FOR)
    assert "owl/ouch" not in shown(owl)


def test_a_beaten_owl_drops_its_honey_and_flies_away():
    _, owl = after_a_hit(1)
    assert shown(owl) == ["owl/up", "owl/ouch"]
    owl.update(FLEES_FOR)
    assert shown(owl) == []


def test_a_plain_owl_holds_no_honey():
    assert shown(OwlSprites(scene(owl={}))) == ["owl/up"]
