"""Scripts for version 1.1 import these names from here."""

from generator.kit.options import OptionError, Options

__all__ = ["OptionError", "Options"]
