"""Runs a template in Jinja's sandbox. Give it plain values only: it may call any public method of what it gets."""

import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.diagnostics import InputError, Report, Where
from generator.files import read_text, shown
from generator.i18n.words import Words
from generator.templates import Templates


class _Compiled(BytecodeCache):
    """Compiles a template once for all languages. Jinja itself notices when its source has changed."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def render_template(
    name: str,
    values: Mapping[str, object],
    templates: Templates,
    words: Words,
    report: Report,
    finalize: Callable[[object], object] | None = None,
) -> str:
    """`finalize` sees each value that the template prints. In an HTML template, those are escaped."""
    loaded = [str(templates.find(name))]

    def load(wanted: str) -> tuple[str, str, Callable[[], bool]] | None:
        for path in templates.versions("/".join(split_template_path(wanted))):
            loaded.append(str(path))
            return read_text(path, report), str(path), lambda: True
        return None

    environment = ImmutableSandboxedEnvironment(
        loader=FunctionLoader(load),
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
        autoescape=".html" in name,
        finalize=finalize,
        keep_trailing_newline=True,
        bytecode_cache=_COMPILED,
    )
    environment.policies["ext.i18n.trimmed"] = True
    # Jinja's own wrappers would format the message into a string; ours keep each value apart from the markup.
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.globals.update(gettext=words.gettext, ngettext=words.ngettext, language=words.tag)
    try:
        return environment.get_template(name).render(values)
    except InputError:
        raise
    except TemplateSyntaxError as error:
        where = Where(shown(Path(error.filename or loaded[0])), error.lineno)
        raise InputError.of(f"template syntax: {error.message}", "Mend the tag on this line.", where) from None
    except Exception as error:  # a template is the user's program, and can fail in any way
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in loaded]
        where = Where(shown(Path(frames[-1].filename if frames else loaded[0])), frames[-1].lineno if frames else None)
        hint = f"This template can use: {', '.join(sorted(values))}."
        raise InputError.of(f"the template failed: {type(error).__name__}: {error}", hint, where) from None
