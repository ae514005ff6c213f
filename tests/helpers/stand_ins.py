"""Stand-ins for the slow steps that a test does not look at."""

import base64
import io
import os
import string
from concurrent.futures import Executor, Future
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment
from PIL import Image, ImageDraw

from generator import cache
from generator.art.pictures import Sky, Subject
from generator.files import shown
from generator.i18n.messages import mistakes
from generator.pdf import font_files
from generator.pdf.font_choice import FontList
from generator.pdf.fonts import Font
from generator.pdf.letters import Letters
from generator.rulebook import webpage
from generator.spec.load import load_model

_font = lru_cache(16)(Font)  # a font remembers the words that it has shaped
_letters = lru_cache(20_000)(Letters)
_checksums = lru_cache(16)(font_files._has_right_checksums)
_shares = lru_cache(64)(webpage._shares)
_for_web = lru_cache(64)(Font.for_web)
_close_matches = lru_cache(4000)(get_close_matches)
_mistakes = {}
_models = {}
_as_python = {}
_compiled = lru_cache(64)(compile)


def _compile_once(environment, source, name, filename, compile_anew=Environment.compile):
    """Many tests start with an empty cache, or with a copy of the same template."""
    if (source, name) not in _as_python:
        _as_python[source, name] = compile_anew(environment, source, name, filename, raw=True)
    return _compiled(_as_python[source, name], filename, "exec")


def _load_once(model, file, report):
    """Most tests begin with one of a few specs and themes. A file with anything to report is read each time."""
    key = model, shown(file.path), file.data
    if key in _models:
        return _models[key]
    loaded = load_model(model, file, report)
    if not (report.problems or report.notes):
        _models[key] = loaded
    return loaded


def _mistakes_once(translation, allowed, required):
    """Many catalogs have most of their entries in common."""
    key = translation, frozenset(allowed), frozenset(required)
    if key not in _mistakes:
        _mistakes[key] = list(mistakes(translation, allowed, required))
    return _mistakes[key]


class _OneThread(Executor):
    """The tests' workers keep all cores busy, so more threads would only wait for each other."""

    def __init__(self, threads):
        pass

    def submit(self, work, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


def _write_once(file, key, make):
    """Many tests build the same small game, each in a folder of its own."""
    return cache.cached(f"whole {key}", make)


def _disc(subject, develop):
    image = Image.new("RGBA", (32, 32), (*subject.ink, 0))
    ImageDraw.Draw(image).ellipse((5, 5, 26, 26), (*subject.ink, 255))
    return image


@lru_cache(256)
def _gray_jpeg(size):
    Image.new("L", size, "gray").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def _gray_picture(document, per_mm, studio):
    """It has the size of the real one, and other bytes whenever that has."""
    (page,) = document.pages
    data = _gray_jpeg(page.size.pixels(per_mm)) + document.digest.encode()  # a viewer ignores what follows a JPEG
    return f"data:image/jpeg;base64,{base64.b64encode(data).decode()}"


def _shares_with_all_of_ascii(text, fonts):
    """The fonts of a web page hold more letters than it needs, so that many pages can have the same ones."""
    words = [word for word in text.split(" ") if not word.isascii()]
    text = " ".join([*words, string.ascii_letters, string.digits, string.punctuation])
    return list(_shares(text, FontList(*map(tuple, fonts))))


def use_stand_ins(patch):
    """A disc for each planet or joker, a plain sky, no waves on the mono back, and gray pictures in web pages."""
    patch.setattr("generator.pieces.back._draw_screen", lambda pen, edition, card: None)
    patch.setattr(Subject, "make", _disc)
    patch.setattr(Sky, "make", lambda sky, develop: Image.new("RGB", (32, 32), sky.base))
    patch.setattr("generator.kit.render.data_url", _gray_picture)
    patch.setattr("generator.proofreading.pictures.data_url", _gray_picture)
    patch.setattr("generator.pdf.font_files.Font", _font)
    patch.setattr("generator.pdf.font_files._has_right_checksums", _checksums)
    patch.setattr("generator.kit.run.Letters", _letters)
    patch.setattr(webpage, "_shares", _shares_with_all_of_ascii)
    patch.setattr(Font, "for_web", _for_web)
    patch.setattr(Environment, "compile", _compile_once)
    patch.setattr("generator.i18n.templating.MemcachedBytecodeCache", lambda store, prefix: None)
    patch.setattr("generator.i18n.merge.get_close_matches", lambda word, others, n: _close_matches(word, (*others,), n))
    patch.setattr("generator.i18n.translations.mistakes", _mistakes_once)
    for module in ("spec.load", "kit.project"):
        patch.setattr(f"generator.{module}.load_model", _load_once)
    patch.setattr("generator.kit.render.kept_in", _write_once)
    for module in ("art.studio", "kit.render"):
        patch.setattr(f"generator.{module}.ThreadPoolExecutor", _OneThread)
    # They have the keys of the paintings, which a command in a process of its own still makes.
    patch.setattr("generator.cache._folder", lambda: Path(os.environ["ASHES_CACHE_DIR"], "stand-ins"))
    patch.setattr("generator.cache.prune", lambda: None)


def skip_pdfs(patch, is_read=lambda name: False):
    """Each file gets other bytes whenever its PDF would, but is none, and exported pictures are empty."""

    def write(file, key, make):
        return _write_once(file, key, make) if is_read(file.name) else key.encode()

    patch.setattr("generator.kit.render.kept_in", write)
    patch.setattr("generator.kit.render._pictures", lambda plan, studio: [b""] * len(plan.records))


def skip_index_page(patch):
    """No page is written then, so a test that reads one fails. One that must not crash on it has to ask for it."""
    patch.setattr("generator.downloads.index.Index.render", lambda index, records: b"")
