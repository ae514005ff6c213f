"""Work that hundreds of commands in one process would repeat is done once. Tests of the real command do it all."""

import gc
from functools import cache

from generator.commands import translate
from generator.i18n import extract
from generator.i18n.languages import known_locale
from generator.i18n.words import ordinal_context
from generator.pdf import font_files
from generator.templates import visible_files


def _remembered(work, key_of):
    results = {}

    def call(*arguments):
        if (key := key_of(*arguments)) not in results:
            results[key] = work(*arguments)
        return results[key]

    return call


def _inputs_of_survey(source, spec, code):
    """It reads no catalog, and a language matters only for its ordinals."""
    files = [path for path in visible_files(source.templates.overrides) if path.suffix != ".po"]
    ordinals = tuple(ordinal_context(code, number) for number in range(1, 13))
    return (
        spec.model_dump_json(),
        ordinals,
        bool(known_locale(code)),
        *((str(path), path.read_bytes()) for path in files),
    )


def take_shortcuts(patch):
    messages = extract._messages
    patch.setattr(font_files, "Font", cache(font_files.Font))
    patch.setattr(translate, "survey", _remembered(translate.survey, _inputs_of_survey))
    patch.setattr(
        extract,
        "_messages",
        _remembered(lambda *given: list(messages(*given)), lambda path, _: (path, path.read_bytes())),
    )
    gc.freeze()
    gc.set_threshold(100_000)
