"""Runs a template in Jinja's sandbox. Give it plain values only: it may call any public method of what it gets."""

import marshal
import sys
import traceback
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.cache import cached
from generator.diagnostics import InputError, Report, Where
from generator.files import read_text, shown
from generator.i18n.words import Words
from generator.templates import Templates


class _Loader(BaseLoader):
    """Reads templates as people save them, and compiles each version of one only once."""

    def __init__(self, templates: Templates, report: Report) -> None:
        self._templates, self._report = templates, report
        self.loaded: list[str] = []

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        if not (versions := self._templates.versions("/".join(split_template_path(name)))):
            raise TemplateNotFound(name)
        file, source = str(versions[0]), read_text(versions[0], self._report)
        self.loaded.append(file)
        key = f"template {sys.version} {jinja2.__version__} {Path(__file__).read_bytes()!r} {self.loaded} {source}"
        code = cached(key, lambda: marshal.dumps(environment.compile(source, name, file)))
        return environment.template_class.from_code(environment, marshal.loads(code), globals or {})


def syntax_error(error: TemplateSyntaxError, path: Path) -> InputError:
    hint = "Mend the tag here, or close one that is open above. In a template, {{, {% and {# each begin a tag."
    return InputError.of(f"template syntax: {error.message}", hint, Where(shown(path), error.lineno))


def render_template(
    name: str,
    values: Mapping[str, object],
    templates: Templates,
    words: Words,
    report: Report,
    finalize: Callable[[object], object] | None = None,
) -> str:
    """`finalize` sees each value that the template prints. In an HTML template, those are escaped."""
    loader = _Loader(templates, report)
    environment = ImmutableSandboxedEnvironment(
        loader=loader,
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
        autoescape=".html" in name,
        finalize=finalize,
        keep_trailing_newline=True,
    )
    environment.policies["ext.i18n.trimmed"] = True
    # Jinja's own wrappers would format the message into a string; ours keep each value apart from the markup.
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.globals.update(gettext=words.gettext, ngettext=words.ngettext, language=words.tag)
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
