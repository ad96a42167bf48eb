"""The JSON Schema of `.github/trainmedic.toml`, for editors. docs/trainmedic.schema.json is its output."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from bot.repository.config.file import RepositoryConfig

_AMOUNT = r"^[0-9]{1,9}(\.[0-9]{1,6})? ?"
_SIZE = {"type": "string", "pattern": _AMOUNT + "[KMGTkmgt]([iI]?[bB])?$"}
_DURATION = {"type": "string", "pattern": _AMOUNT + "(s|m|min|h)$"}
_NUMBER = {"type": "number"}
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}


class _ForToml(GenerateJsonSchema):
    """TOML has no null."""

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return {key: value for key, value in super().default_schema(schema).items() if value is not None}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def config_schema() -> str:
    schema = RepositoryConfig.model_json_schema(schema_generator=_ForToml)
    del schema["properties"]["repro"]["default"]
    del schema["$defs"]["Profile"]["properties"]["limits"]["default"]
    schema = json.loads(json.dumps(schema), object_hook=_standard)
    _allow_short_forms({name: table["properties"] for name, table in schema["$defs"].items()})
    return json.dumps({"$schema": _ForToml.schema_dialect, **schema}, indent=2) + "\n"


def _standard(node: dict[str, Any]) -> dict[str, Any]:
    """Pydantic leaves a bound that follows a validator under its own name, and other keys of a table open."""
    closed = {"additionalProperties": False} if "patternProperties" in node else {}
    return {_BOUNDS.get(key, key): value for key, value in node.items() if key != "discriminator"} | closed


def _allow_short_forms(tables: dict[str, dict[str, Any]]) -> None:
    """Add the spellings that the models' validators take, and that their types do not show."""
    profile, limits, choice = tables["Profile"], tables["ProfileLimits"], tables["Choice"]
    (image,) = profile["image"]["patternProperties"].values()
    choices = {"type": "array", "items": {"type": ["string", "number"]}, "minItems": 1, "maxItems": 50}
    for table, key, form in [
        *((limits, key, _SIZE) for key in ("memory", "shm", "disk", "output")),
        (limits, "time", _DURATION),
        (limits, "silence", _DURATION),
        (tables["ProfileSetup"], "time", _DURATION),
        (profile, "warm_up", _DURATION),
        (profile, "environment", profile["environment"]["items"]),
        (profile, "image", image),
        (profile["mounts"], "items", tables["Mount"]["path"]),
        (choice, "choices", choices),
        (choice, "default", _NUMBER),
        (choice, "fix", _NUMBER),
    ]:
        table[key] = {"anyOf": [table[key], form]}
