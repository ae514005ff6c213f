"""For tests that look at no painting: a disc for each planet or joker, and a plain ground for each sky."""

import os
from pathlib import Path

from PIL import Image, ImageDraw

from generator.art.pictures import Sky, Subject


def _disc(subject, develop):
    image = Image.new("RGBA", (32, 32), (*subject.ink, 0))
    ImageDraw.Draw(image).ellipse((5, 5, 26, 26), (*subject.ink, 255))
    return image


def use_stand_ins(patch):
    patch.setattr(Subject, "make", _disc)
    patch.setattr(Sky, "make", lambda sky, develop: Image.new("RGB", (32, 32), sky.base))
    # They have the keys of the paintings, which a command in a process of its own still makes.
    patch.setattr("generator.cache._folder", lambda: Path(os.environ["ASHES_CACHE_DIR"], "stand-ins"))
