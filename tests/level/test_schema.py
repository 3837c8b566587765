import json

from game.level import BUILT_IN
from game.level.schema import schema_text


def test_the_schema_in_levels_is_current():
    """To refresh it:  bear-bounce schema > levels/level.schema.json"""
    assert (BUILT_IN / "level.schema.json").read_text() == schema_text()


def test_the_schema_describes_every_key_and_gives_every_number_its_range():
    schema = json.loads(schema_text())
    for part in (schema, *schema["definitions"].values()):
        assert part["additionalProperties"] is False
        for key, facts in part["properties"].items():
            assert facts["description"], key
            for choice in facts.get("anyOf", [facts]):
                if choice.get("type") in ("number", "integer"):
                    assert {"minimum", "maximum"} <= choice.keys(), key
