"""Runs a template in Jinja's sandbox. Give it plain values only: it may call any public method of what it gets."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    MemcachedBytecodeCache,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.cache import recall, remember
from generator.diagnostics import InputError, Where
from generator.files import shown
from generator.i18n.words import Words
from generator.templates import Templates


class _Loader(BaseLoader):
    """Jinja's access to the templates. It keeps the paths that it has loaded, so that an error can name its file."""

    def __init__(self, templates: Templates) -> None:
        self._templates = templates
        self.loaded: list[str] = []

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        name = "/".join(split_template_path(template))
        files = self._templates.all_named(name)
        if not files:
            raise TemplateNotFound(template)
        path = str(files[0].path)
        self.loaded.append(path)
        return files[0].text(), path, None


class _Store:
    """Our cache, with the methods that Jinja's bytecode cache calls."""

    def get(self, key: str) -> Any:
        return recall(key)

    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        remember(key, value)


def syntax_error(error: TemplateSyntaxError, path: Path) -> InputError:
    hint = "Mend the tag here, or close one that is open above. In a template, {{, {% and {# each begin a tag."
    return InputError.of(f"template syntax: {error.message}", hint, Where(shown(path), error.lineno))


def template_line() -> Where | None:
    """Gives the line of the template that has called the running function, or None outside a template."""
    for frame, line in traceback.walk_stack(None):
        # Jinja itself tells the line only with an exception, so we look for the template's frame.
        if template := frame.f_globals.get("__jinja_template__"):
            return Where(shown(Path(template.filename)), template.get_corresponding_lineno(line))
    return None


def render_template(
    name: str,
    values: Mapping[str, object],
    templates: Templates,
    words: Words,
    finalize: Callable[[object], object] | None = None,
) -> str:
    """Renders the template with these values, in the language of `words`. Any failure raises InputError.

    `finalize` sees each value that the template prints. In an HTML template, the values are escaped.
    """
    loader = _Loader(templates)
    environment = ImmutableSandboxedEnvironment(
        loader=loader,
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
        autoescape=".html" in name,
        finalize=finalize,
        keep_trailing_newline=True,
        bytecode_cache=MemcachedBytecodeCache(_Store(), f"template {name} "),
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
    # Jinja's own functions would format the message into a string; ours keep each value apart from the markup.
    calls = {call: getattr(words, call) for call in ("gettext", "ngettext", "pgettext", "npgettext")}
    environment.globals.update(calls, language=words.tag)
    try:
        return environment.get_template(name).render(values)
    except TemplateSyntaxError as error:
        raise syntax_error(error, Path(loader.loaded[-1])) from None
    except Exception as error:  # a template is the user's program, and can fail in any way
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in loader.loaded]
        where = Where(shown(Path(frames[-1].filename)), frames[-1].lineno) if frames else Where(name)
        if isinstance(error, InputError):
            raise InputError(*(replace(problem, where=problem.where or where) for problem in error.problems)) from None
        hint = f"This template can use: {', '.join(sorted(values))}."
        raise InputError.of(f"the template failed: {type(error).__name__}: {error}", hint, where) from None
