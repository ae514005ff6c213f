"""Reads an exported picture back."""

from PIL import Image


def load(path):
    with Image.open(path) as image:
        return image.copy()
