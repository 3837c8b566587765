"""The JSON Schema of a level file, for completion and help in text editors."""

import json

from game.level.model import Level


def schema_text() -> str:
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        # VS Code reads these two, and then accepts what the game accepts.
        "allowComments": True,
        "allowTrailingCommas": True,
        **Level.model_json_schema(ref_template="#/definitions/{model}"),
    }
    schema["definitions"] = schema.pop("$defs")
    return json.dumps(schema, indent=2) + "\n"
