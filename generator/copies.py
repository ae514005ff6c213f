"""Recognizes the templates that `ashes init --templates` copied from an earlier release."""

import codecs
import hashlib
from pathlib import Path

# How the digest of each released version begins.
_RELEASED = {
    "back-offset.js": ("3ea8f70f45dfc93b",),
    "export-note.txt.jinja": ("bd9cac76dd19869c", "f9170698099aeee9", "e029abdb37bc3a60"),
    "index.css": ("59f7f57e7ec014af", "d3b1ff43b3878c72"),
    "index.html.jinja": ("1b2d07ed1360533d", "9707166813f6b0e0"),
    "index.js": ("50810b56858279e2", "dbe85b4dbbf4056b"),
    "leaflet.md.jinja": ("f6548b2edb87641d", "589f63e53fbac788"),
    "locales/de.po": ("98efe2f5d95c0dbc", "45ba561e653b4fda", "db16d661f2babd69"),
    "page.css": ("9c8eb8ed11d1a313", "39689ef3004cb8f9", "501e7db1410b619b"),
    "printing-files.html.jinja": ("54c8b1b9226fd2cc",),
    "printing-guide.html.jinja": ("a5d3d6372cd0f3ff", "dfafab6188d2895f", "db7e48d43181e662"),
    "printing-help.html.jinja": ("c1cbd5e016cac37f",),
    "printing-steps.html.jinja": ("49fe054adee8e0ee", "5dc25b7f54a7e333"),
    "rulebook.html.jinja": ("552fcd4fe6dd8c40", "c9805dd5b3a9801a", "5ae2f6e82502d65c"),
    "rulebook.md.jinja": ("31a240ed9cea9699", "ff063a3da29a976b", "86d9a9b9b552c7d8"),
    "rules.md.jinja": ("732e4beebd6b61d8", "c0e591118bed3d90"),
    "shops/gamecrafter.yaml": ("2b5d2a1ec3312199", "6d1e20e1a4dd24f3"),
    "shops/makeplayingcards.yaml": ("d2ac96f3ada97af2", "26ca2a5d4a3cb3d2"),
    "shops/meinspiel.yaml": ("5fcda7215da74005",),
    "themes/color.yaml": ("5a8ffd978f3db0ea", "d24319b12690075f"),
    "themes/light.yaml": ("e9b858435b9b2eef",),
    "themes/low-ink.yaml": ("a4ce0aa9e0bc266e",),
    "themes/mono.yaml": ("622b625b91971932",),
}
# What each template has gained since it was released, by a word that only the later versions hold.
GAINED = {
    "back-offset.js": {"identity": "numbers with a comma, and the check that a file is the right one"},
    "export-note.txt.jinja": {
        "suffix": "CMYK files, a shop's own picture format and the files beside the cards",
        "deck_size": "how to fill a shop's deck size",
    },
    "index.css": {
        ".offset": "the styles of the help for shifted backs",
        ":disabled": "the look of a button that refuses",
    },
    "index.html.jinja": {"index.js": "the three questions"},
    "index.js": {"back-offset.js": "the correction of shifted backs, and links that carry the choice"},
    "leaflet.md.jinja": {"shared-rules": "the shorter rules and the example of a turn"},
    "page.css": {"spare_fonts": "fallback fonts and dark mode", "keep-all": "whole words in Korean"},
    "printing-files.html.jinja": {"shell": "the name of the shell beside a command"},
    "printing-guide.html.jinja": {
        "editions": "the three questions",
        "printing-help": "the help for printers' faults, and the extras on the deck's last sheet",
        "is_packed": "what a zip file lacks",
    },
    "printing-help.html.jinja": {"data-state": "the answers of the form for shifted backs, and the help in a zip file"},
    "printing-steps.html.jinja": {
        "by_hand": "the steps for the deck's last sheet, and for turning sheets by hand",
        "dashed mark to": "how to score the box between its marks",
    },
    "rulebook.html.jinja": {
        "block.anchor": "links between chapters",
        "index.html": "the link back to the files",
        "break-after": "page breaks for printing",
    },
    "rulebook.md.jinja": {"shared-rules": "the shorter rules, with this edition's decisions in one table"},
    "rules.md.jinja": {"shared-rules": "the shorter rules of shared-rules.md.jinja, which it keeps from printing"},
    "shops/gamecrafter.yaml": {"booklet": "the booklet and the board"},
}


def is_unchanged_copy(name: str, path: Path) -> bool:
    """Line ends and a byte order mark do not count, as git and editors change them unasked."""
    if name not in _RELEASED:
        return False
    lines = path.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines()
    return hashlib.sha256(b"\n".join(lines)).hexdigest().startswith(_RELEASED[name])
