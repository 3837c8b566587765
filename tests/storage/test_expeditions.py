import json
from pathlib import Path

import pytest

from game.storage.expeditions import Expeditions, Run
from game.storage.store import Store

SAMPLE = Path(__file__).parent / "version-1" / "expeditions.json"


def with_scores(*scores):
    saved = Expeditions()
    for score in scores:
        saved.start(Run(seed=str(score), lives=1, score=score))
    saved.start(Run(seed="under way", lives=3))
    return saved


def test_only_the_best_ten_are_kept_highest_first():
    saved = with_scores(5, 12, 1, 7, 3, 9, 11, 2, 8, 4, 10, 6)
    assert [run.score for run in saved.best] == list(range(12, 2, -1))


def test_a_run_with_no_score_is_not_kept():
    assert with_scores(0).best == []


@pytest.mark.parametrize(("score", "to_beat"), [(0, 10), (10, 10), (11, 30), (31, None)])
def test_the_score_to_beat_is_the_next_one_up(score, to_beat):
    assert with_scores(30, 10).to_beat(score) == to_beat


def test_a_version_1_file_opens_whole(tmp_path):
    path = tmp_path / SAMPLE.name
    path.write_bytes(SAMPLE.read_bytes())
    saved = Store(Expeditions, path, pytest.fail).value
    assert saved.model_dump(mode="json") == json.loads(SAMPLE.read_bytes())
    assert saved.run.level["map"] and saved.best


@pytest.mark.parametrize(
    "damage",
    [
        {"level": {"map": ["Z"]}},
        {"level": {"map": ["l"], "shots": 2}},
        {"level": {"map": ["l"] * 15, "mushroom": None, "bears": [{"x": 50, "y": 50}]}},
        {"powers": [["laser"], [], [], []]},
        {"powers": []},
        {"depth": 0},
    ],
)
def test_a_run_that_cannot_be_played_is_set_aside_with_a_notice(tmp_path, damage):
    data, path, told = json.loads(SAMPLE.read_bytes()), tmp_path / SAMPLE.name, []
    data["run"] |= damage
    path.write_text(json.dumps(data), encoding="utf-8")
    assert Store(Expeditions, path, told.append).value.run is None
    assert "damaged" in told[0]
    assert json.loads(path.with_suffix(".damaged-1").read_bytes()) == data
