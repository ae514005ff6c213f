"""Scripts for version 1.0 import this name from here."""

from generator.kit.options import Options

__all__ = ["Options"]
