"""One short file for each command: options in, files or answers out. Nothing here prints."""

from generator.kit import Progress, Written

__all__ = ["Progress", "Written"]
