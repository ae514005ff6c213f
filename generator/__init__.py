"""The print-and-play edition of The 7th Ashes of Empire. docs/architecture.md is the map."""

__version__ = "1.5.0"
RELEASE = __version__.rpartition(".")[0]
STAMP = f"seventh-ashes {RELEASE}"  # in every file that a later version may open
