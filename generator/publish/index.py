"""index.html: the page that tells a person who does not program what to print, and how."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from generator.i18n.languages import own_name
from generator.i18n.templating import render_template
from generator.i18n.words import Words
from generator.layout.paper import PAPERS
from generator.pieces.edition import Edition
from generator.publish.choices import KIT, TONIGHT, Choice, choices, files_for, latest_choice
from generator.publish.kind import Kind
from generator.publish.output import Output
from generator.rulebook.webpage import web_page

INDEX = "index.html"
_SIGNATURE = b"<!-- made by seventh-ashes -->\n"
_RELEASED_START = re.compile(
    rb"<!doctype html>\n<html lang=.*@font-face \{ font-family: Display; src: url\(data", re.DOTALL
)


def is_foreign(path: Path) -> bool:
    """Whether it is a page of the user's own. One of ours may have been emptied, cut short or turned to garbage."""
    page = path.read_bytes() if path.is_file() else b""
    if _SIGNATURE.strip() in page or _SIGNATURE.startswith(page.strip()):
        return False
    is_cut_short = _RELEASED_START.match(page) and b"</html>" not in page  # version 1.0 signed at the end
    is_garbage = re.search(rb"[\0-\x08]", page) and b"<\0" not in page[:200] and b"\0<" not in page[:200]  # not UTF-16
    return not (is_cut_short or is_garbage)


@dataclass(frozen=True)
class IndexPage:
    edition: Edition  # for its title, fonts and colors
    kinds: Mapping[str, Kind]
    words_for: Callable[[str], Words]
    fingerprint: str = ""
    command: Callable[[Sequence[str], str | None], str] | None = None  # from its arguments and --spec
    # A download site has no commands, but a picture of the game for each language, and its previews are files:
    pictures: Mapping[str, str] = field(default_factory=dict)
    preview_url: Callable[[str], str] = str

    def render(self, outputs: Sequence[Output]) -> bytes:
        """The outputs come newest first."""
        known = [output for output in outputs if output.kind in self.kinds]
        codes = sorted({output.lang for output in known if output.lang}) or [self.edition.words.code]
        guides = []
        for code in codes:
            words = self.words_for(code)
            values = self._values([output for output in known if output.lang in (code, None)], words)
            html = render_template(
                "printing-guide.html.jinja", values, self.edition.templates, words, self.edition.report
            )
            guides.append({"language": words.tag, "name": own_name(code), "html": html})
        page = {"title": self.edition.title, "guides": guides, "is_site": not self.command}
        return _SIGNATURE + web_page("index.html.jinja", page | latest_choice(known)._asdict(), self.edition)

    def _values(self, outputs: Sequence[Output], words: Words) -> dict[str, object]:
        served = {choice: list(files_for(choice, outputs)) for choice in choices(outputs)}
        files = []
        for output in outputs:
            own = [_key(choice) for choice, serving in served.items() if any(output is other for other in serving)]
            shelf = "other" if not own else "tonight" if output.kind in TONIGHT else "kit"
            files.append(self._file(output, words) | {"choices": " ".join(own), "shelf": shelf})
        files.sort(key=_printing_order)

        def command(*arguments: str) -> str:
            return self.command([*arguments, "--lang", words.code], None) if self.command else ""

        editions = [
            {
                "key": _key(choice),
                "is_playable": set(TONIGHT) <= {output.kind for output in serving},
                "is_whole": {*TONIGHT, *KIT} <= {output.kind for output in serving},
                "build": command("build", *choice.arguments),
                "calibrate": command("calibrate", *(["--paper", choice.paper] if choice.paper != "a4" else [])),
                "reprint": command("build", "cards", *choice.arguments, "--only", self.edition.spec.deck[0].id),
                "two_decks": command("build", *choice.arguments, "--decks", "2"),
            }
            for choice, serving in served.items()
        ]
        return {
            "files": files,
            "kinds": {output.kind for output in outputs},
            "editions": editions,
            "papers": {c.paper: PAPERS[c.paper].name if c.paper in PAPERS else f"{c.paper} mm" for c in served},
            "styles": list(dict.fromkeys(choice.style for choice in served)),
            "title": words.name(self.edition.spec.title, None),
            "authors": words.listed(self.edition.spec.credits.authors) if self.pictures else "",
            "picture": self.pictures.get(words.code),
            "ships": self.edition.spec.turn.ships,
            "players": self.edition.spec.rulings.players_per_deck,
        }

    def _file(self, output: Output, words: Words) -> dict[str, object]:
        is_outdated = bool(self.command) and output.kind != "calibration" and output.spec != self.fingerprint
        # A record of version 1.0 has no arguments.
        renew = self.command(output.arguments, output.source) if self.command and output.arguments else ""
        return {
            **self.kinds[output.kind].describe(output, words),
            "kind": output.kind,
            "layout": output.suits.get("layout") or next((a for a in ("duplex", "fold") if a in output.name), ""),
            "name": output.name,
            "url": quote(output.path),
            "preview": output.preview and self.preview_url(output.preview),
            "is_outdated": is_outdated,
            "renew": renew,
        }


def _printing_order(file: Mapping[str, object]) -> tuple[int, bool]:
    """Files that answer no choice stay as they are, the newest first."""
    order = [*TONIGHT, *KIT]
    return (order.index(str(file["kind"])), file["layout"] == "backs") if file["choices"] else (len(order), False)


def _key(choice: Choice) -> str:
    return quote("/".join(choice))
