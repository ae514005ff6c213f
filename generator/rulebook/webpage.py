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
    """With the colors and fonts that page.css needs. It is rendered twice, as the fonts hold only its letters."""
    fonts = edition.typesetter.fonts

    def render(files: Mapping[str, list[str]]) -> str:
        look = {
            "fonts": {role: files[role][0] for role in files},
            "spare_fonts": {role: files[role][1:] for role in files},
            "colors": {name: str(color) for name, color in edition.theme.pages},
        }
        page = render_template(template, {**values, **look}, edition.templates, edition.words, tied(edition.words))
        for letter, mark in fonts["text"].preferred[0].narrow_apostrophes.items():
            page = page.replace(chr(letter), mark)
        return page

    bare = html.unescape(re.sub(r'src="data:[^"]*', "", render({role: [""] for role in fonts})))
    text = " ".join(dict.fromkeys([*bare.split(), "0123456789"]))
    shares = {role: _shares(text, fonts[role]) for role in fonts}
    # page.css pairs the regular and bold fonts in turn. One without a partner would serve for both weights.
    for fewer, more in ((shares["text"], shares["bold"]), (shares["bold"], shares["text"])):
        fewer += [(fewer[0][0], " ")] * (len(more) - len(fewer))
    files: dict[str, list[str]] = {
        role: [base64.b64encode(font.for_web(letters)).decode() for font, letters in shares[role]] for role in fonts
    }
    return render(files).encode()


def tied(words: Words) -> Callable[[object], object]:
    """Gives a function for the values that a page prints. It keeps together what the PDF keeps together."""

    def tie_span(span: Span) -> Span:
        is_order = span.origin and span.origin.english == ORDER
        return span._replace(
            text=span.text.replace(" ", "\xa0") if is_order else with_tied_spaces(span.text, words.tag)
        )

    def tie(value: object) -> object:
        if not isinstance(value, Text):
            return value
        return Text(tuple(map(tie_span, value.spans)))

    return tie


def _shares(text: str, fonts: FontList) -> list[tuple[Font, str]]:
    """Each font that is needed, with its letters. A browser chooses by the letter, so each is in one font only."""
    (chosen,) = choose_fonts([(text, fonts)])
    uses: Counter[tuple[str, Font | None]] = Counter()
    for letters, font in chosen:
        uses.update({(letter, font): count for letter, count in Counter(with_their_marks(letters)).items()})
    font_of = {letter: font for (letter, font), _ in reversed(uses.most_common())}
    shares = [(font, " ".join(sorted(letter for letter in font_of if font_of[letter] == font))) for font in fonts.all]
    return [shares[0], *((font, letters) for font, letters in shares[1:] if letters)]
