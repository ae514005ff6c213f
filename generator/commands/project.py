"""Scripts for versions 1.0 and 1.1 import this name from here."""

from generator.kit.source import Source

__all__ = ["Source"]
