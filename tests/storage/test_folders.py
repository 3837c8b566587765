from game.storage import folders


def test_tests_never_touch_the_players_own_folders(home):
    assert folders.settings_file().is_relative_to(home)
    assert folders.progress_file().is_relative_to(home)
