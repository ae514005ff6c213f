"""Work that hundreds of commands in one process would repeat is done once. Tests of the real command do it all."""

import gc
from functools import cache

import charset_normalizer
from PIL import Image, ImageDraw

from generator.art import studio
from generator.art.pictures import Sky, Subject
from generator.commands import translate
from generator.i18n import extract, hyphenation, translations
from generator.i18n.languages import known_locale
from generator.i18n.words import ordinal_context
from generator.kit import inspection
from generator.pdf import font_files
from generator.sheets import tiles
from generator.templates import BUNDLED, visible_files


def _remembered(work, key_of):
    results = {}

    def call(*arguments, **options):
        if (key := key_of(*arguments, **options)) not in results:
            results[key] = work(*arguments, **options)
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


def _bundled_ones_once(load):
    once = _remembered(load, lambda path, code, names, report: (path, code, frozenset(names)))
    return lambda path, *others: (once if path.is_relative_to(BUNDLED) else load)(path, *others)


def take_shortcuts(patch):
    def remember(module, name, key_of=lambda *arguments, **options: repr((arguments, options))):
        patch.setattr(module, name, _remembered(getattr(module, name), key_of))

    messages = extract._messages
    patch.setattr(extract, "_messages", lambda *given: list(messages(*given)))
    remember(extract, "_messages", lambda path, _: (path, path.read_bytes()))
    remember(translate, "survey", _inputs_of_survey)
    remember(charset_normalizer, "from_bytes", lambda data, **options: (data, repr(options)))
    remember(hyphenation, "cached", lambda key, _: key)
    remember(tiles, "plan_tiles")
    patch.setattr(font_files, "Font", cache(font_files.Font))
    patch.setattr(inspection, "Letters", cache(inspection.Letters))
    patch.setattr(translations, "load_translations", _bundled_ones_once(translations.load_translations))
    patch.setattr("generator.art.pixels._PNG_EFFORT", 0)
    gc.freeze()
    gc.set_threshold(100_000)


def _disc(subject, develop):
    image = Image.new("RGBA", (32, 32), (*subject.ink, 0))
    ImageDraw.Draw(image).ellipse((5, 5, 26, 26), (*subject.ink, 255))
    return image


def use_stand_ins(patch):
    """For tests that look at no painting: a disc for each planet or joker, and a plain ground for each sky."""
    patch.setattr(Subject, "make", _disc)
    patch.setattr(Sky, "make", lambda sky, develop: Image.new("RGB", (32, 32), sky.base))
    patch.setattr(studio, "version", lambda _: "stand-ins")  # so that the cache keeps them apart from paintings
    patch.setattr("generator.cache.prune", lambda: None)
