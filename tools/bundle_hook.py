"""Puts the game into the wheel. An editable install reads it from the checkout, so it gets no copy to go stale."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            build_data["force_include"] |= {name: f"generator/bundled/{name}" for name in ("cards.yaml", "templates")}
