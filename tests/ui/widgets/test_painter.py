from game.ui.widgets.painter import Sprites
from game.ui.widgets.pictures import picture


def test_a_sprite_that_showed_a_fading_picture_is_solid_for_the_next(window):
    sprites = Sprites()
    sprites.show([picture("effects/dot", 0, 0, 10, (9, 9, 9, 20))])
    sprites.show([picture("effects/dot", 0, 0, 10, (9, 9, 9))])
    assert sprites[0].alpha == 255
