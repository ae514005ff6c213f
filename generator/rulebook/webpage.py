"""The look that the HTML rulebook shares with the index page."""

import base64
import html
import re
from collections.abc import Mapping

from generator.i18n.templating import render_template
from generator.pdf.shaping import with_their_marks
from generator.pieces.edition import Edition


def web_page(template: str, values: Mapping[str, object], edition: Edition) -> bytes:
    """With the colors and fonts that page.css needs. The fonts hold only the letters that the page uses."""
    chains = edition.typesetter.fonts
    tickets = {role: [f"FONT-{role}-{place}-" for place in range(len(chain))] for role, chain in chains.items()}
    look = {
        "fonts": {role: names[0] for role, names in tickets.items()},
        "spare_fonts": {role: names[1:] for role, names in tickets.items()},
        "colors": {name: str(color) for name, color in edition.theme.pages},
    }
    page = render_template(template, {**values, **look}, edition.templates, edition.words, edition.report)
    letters = {*with_their_marks(html.unescape(re.sub(r'src="data:[^"]*', "", page))), *"0123456789"}
    files = {}
    for role, chain in chains.items():
        needed = set(letters)
        for ticket, font in zip(tickets[role], chain, strict=True):
            printed = set(filter(font.prints, needed))
            if ticket != tickets[role][0] and not printed:
                page = re.sub(rf"@font-face {{[^}}]*base64,{ticket}[^}}]*}}\n", "", page, count=1)
                continue
            files[ticket] = base64.b64encode(font.for_web(" ".join(sorted(printed)))).decode()
            needed -= printed
    return re.sub(r"base64,(FONT-\w+-\d+-)", lambda found: f"base64,{files.get(found[1], '')}", page).encode()
