import json
import textwrap
from pathlib import Path
from random import Random

import pytest

from game.level import BUILT_IN, LevelError, Pack, entry_code, pasted, share_code
from game.level.codes import is_code
from tests.level.test_reading import mutated

# Never edit these: every release must open them.
SAMPLES = json.loads((Path(__file__).parent / "version-1-codes.json").read_bytes())
CODE, KEYS = SAMPLES[0]["code"], SAMPLES[0]["level"]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["level"]["name"])
def test_a_version_1_code_opens_whole(sample):
    assert pasted(sample["code"]).data() == sample["level"]


def test_every_built_in_level_comes_back_from_one_line_that_fits_a_chat_message():
    for entry in Pack(BUILT_IN).entries:
        code = entry_code(entry)
        assert (code.replace("-", "").isalnum(), len(code) < 2000) == (True, True)
        assert pasted(code).load() == entry.load().model_copy(update={"schema_file": None})


THROUGH_A_CHAT = {
    "wrapped": "\r\n".join(textwrap.wrap(CODE, 30)),
    "quoted in a reply": "> " + "\n> ".join(textwrap.wrap(CODE, 30)),
    "spaced": " ".join(CODE),
    "invisible breaks": "\u200b".join(CODE),
    "in quotes": f"“{CODE}”",
    "in backticks": f"```\n{CODE}\n```",
    "capitals": CODE.swapcase(),
    "in a sentence": f"Try this: {CODE} and have fun!",
    "after a name that looks like a code": f"Hungry Bear 2 - have a go: {CODE}",
    "between such names": f"bear1-a and Bear 1 - go: {CODE} (Bear 3 - soon, BEAR2-later)",
    "after a brace": f"{{Ann}} says: {CODE}",
    "JSON": json.dumps(KEYS),
    "JSON in backticks": f"```json\n// mine\n{json.dumps(KEYS, indent=2)}\n```\n",
}


@pytest.mark.parametrize("text", THROUGH_A_CHAT.values(), ids=THROUGH_A_CHAT)
def test_a_level_survives_a_chat_program(text):
    assert pasted(text).data() == KEYS


def test_words_that_look_like_a_code_hide_no_cause_and_make_no_code():
    with pytest.raises(LevelError, match="incomplete"):
        pasted(f"Hungry Bear 2 - have a go: {CODE[:40]}")
    with pytest.raises(LevelError, match="not a level's code"):
        pasted("Hungry Bear 2 - have a go")
    assert pasted(json.dumps({"hint": CODE})).data() == {"hint": CODE}
    assert is_code(f"Hungry Bear 2 - have a go: {CODE}") and not is_code("packs/bear1-levels")


def test_a_code_that_is_cut_anywhere_says_that_it_is_incomplete():
    for end in range(len("BEAR1-"), len(CODE)):
        with pytest.raises(LevelError, match="incomplete"):
            pasted(CODE[:end])


REFUSED = {
    "not a level's code": "hello",
    "newer version": CODE.replace("BEAR1", "BEAR2"),
    "unpacks to over 1 MB": share_code({"hint": " " * 5_000_000}),
    "too long": "x" * 4_000_000,
    'Did you mean "speed"': share_code({"sped": 1}),
    "a comma is missing": '{"lives": 1 "par": 2}',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_other_text_is_refused_with_its_cause(cause):
    with pytest.raises(LevelError, match=cause):
        pasted(REFUSED[cause]).load()


def test_a_mutated_code_gives_the_same_level_or_is_refused():
    random, refusals = Random(1), 0
    for _ in range(1000):
        try:
            assert pasted(mutated(CODE.encode(), random).decode("latin-1")).data() == KEYS
        except LevelError:
            refusals += 1
    assert 0 < refusals < 1000
