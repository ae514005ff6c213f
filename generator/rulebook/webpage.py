"""The look that the HTML rulebook shares with the index page."""

import base64
import html
import re
from collections import Counter
from collections.abc import Callable, Mapping

from generator.i18n.templating import render_template
from generator.i18n.text import Span, Text
from generator.i18n.words import Words
from generator.pdf.breaks import with_tied_spaces
from generator.pdf.font_choice import FontList, choose_fonts
from generator.pdf.fonts import Font
from generator.pdf.shaping import with_their_marks
from generator.pieces.edition import Edition
from generator.wording import ORDER


def web_page(template: str, values: Mapping[str, object], edition: Edition) -> bytes:
    """Renders an HTML template with the colors and fonts that page.css needs.

    The page is rendered twice, as its fonts hold only the letters that the first rendering shows.
    """
    fonts = edition.typesetter.fonts

    def render(files: Mapping[str, list[str]]) -> str:
        look = {
            "fonts": {role: files[role][0] for role in files},
            "spare_fonts": {role: files[role][1:] for role in files},
            "colors": {name: str(color) for name, color in edition.theme.pages},
        }
        page = render_template(template, {**values, **look}, edition.templates, edition.words, tied(edition.words))
        # The page gets the same narrow apostrophes as the shaper puts into a PDF.
        for letter, mark in fonts["text"].preferred[0].narrow_apostrophes.items():
            page = page.replace(chr(letter), mark)
        return page

    without_fonts = render({role: [""] for role in fonts})
    without_pictures = html.unescape(re.sub(r'src="data:[^"]*', "", without_fonts))
    text = " ".join(dict.fromkeys([*without_pictures.split(), "0123456789"]))  # each word once
    shares = {role: _shares(text, fonts[role]) for role in fonts}
    # page.css pairs the regular and bold fonts in turn, and a font without a partner would serve for both weights.
    # So the shorter list is filled up with fonts that hold only a space.
    pairs = max(len(shares["text"]), len(shares["bold"]))
    for role in ("text", "bold"):
        main_font, _ = shares[role][0]
        shares[role] += [(main_font, " ")] * (pairs - len(shares[role]))
    files: dict[str, list[str]] = {
        role: [base64.b64encode(font.for_web(letters)).decode() for font, letters in shares[role]] for role in fonts
    }
    return render(files).encode()


def tied(words: Words) -> Callable[[object], object]:
    """Gives a filter for the values that a page prints, which keeps together the words that the PDF keeps together."""

    def tie_span(span: Span) -> Span:
        if span.origin and span.origin.english == ORDER:  # the name of an order never breaks
            return span._replace(text=span.text.replace(" ", "\xa0"))
        return span._replace(text=with_tied_spaces(span.text, words.tag))

    def tie(value: object) -> object:
        if not isinstance(value, Text):
            return value
        return Text(tuple(map(tie_span, value.spans)))

    return tie


def _shares(text: str, fonts: FontList) -> list[tuple[Font, str]]:
    """Gives the main font and each other font that the text needs, with their letters.

    A browser chooses a font letter by letter, so each letter is in one font only.
    """
    (chosen,) = choose_fonts([(text, fonts)])
    uses: Counter[tuple[str, Font | None]] = Counter()
    for letters, font in chosen:
        uses.update({(letter, font): count for letter, count in Counter(with_their_marks(letters)).items()})
    # The font that is used most for a letter goes in last, and so overwrites the others.
    font_of = {letter: font for (letter, font), _ in reversed(uses.most_common())}
    shares = [(font, " ".join(sorted(letter for letter in font_of if font_of[letter] == font))) for font in fonts.all]
    return [shares[0], *((font, letters) for font, letters in shares[1:] if letters)]
