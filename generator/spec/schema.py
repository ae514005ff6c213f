"""The spec's JSON Schema, for editors. It takes each value in all the ways in which the loader takes it."""

import json
import re
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from generator.spec.fields import in_any_case
from generator.spec.game import Spec


def json_schema() -> str:
    schema = Spec.model_json_schema(schema_generator=_AsTyped)
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2) + "\n"


def _or_text(schema: JsonSchemaValue, pattern: str) -> JsonSchemaValue:
    """Lets a schema also take a text that matches the pattern.

    One schema can hold both, since its limits apply only to numbers and its pattern only to texts.
    """
    return schema | {"type": [schema["type"], "string"], "pattern": f"^ *({pattern}) *$"}


class _AsTyped(GenerateJsonSchema):
    """A schema generator that takes each value as people type it, such as `18 mm` or `Yes`."""

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return _or_text(super().int_schema(schema), "[-+]?[0-9]+")

    def float_schema(self, schema: Any) -> JsonSchemaValue:
        """Takes a unit too, since each float of the spec is a length."""
        return _or_text(super().float_schema(schema), f"[0-9.,]+ *({in_any_case('mm|cm|in')})?")

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return _or_text(super().bool_schema(schema), in_any_case("true|false|yes|no|on|off"))

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        return self._choice(schema["expected"])

    def enum_schema(self, schema: Any) -> JsonSchemaValue:
        return self._choice([member.value for member in schema["members"]])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """Lets an optional key be empty."""
        inner = super().default_schema(schema)
        if {"type": "null"} in inner.get("anyOf", ()):
            return inner
        default = {"default": inner.pop("default")} if "default" in inner else {}
        return {"anyOf": [inner, {"type": "null"}], **default}

    @staticmethod
    def _choice(words: list[str]) -> JsonSchemaValue:
        """Gives the schema for one of these words.

        An editor offers the words of `enum`, and the pattern lets them pass in upper or lower case.
        """
        pattern = in_any_case("|".join(re.escape(word).replace("\\-", "-") for word in words))
        return {"anyOf": [{"enum": words}, {"type": "string", "pattern": f"^({pattern})$"}]}
