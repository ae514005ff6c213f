"""How each option shows: in a file's name, in its title, and in the request that makes the file again.

A kind of file lists the functions for the options that shape it. Most show nothing while the option has its default.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from generator.cache import digest
from generator.i18n.text import Text
from generator.i18n.words import Words, translatable
from generator.kit.options import Options
from generator.layout.paper import USUAL_MARGIN, Paper

_LONGEST_LIST = 40  # letters of --only in a file's name
_MOST_TITLED = 5  # cards of --only in a title
# Translators: what sets one file apart from others of its kind, as in "Cards · A4 · to fold · low ink".
_LAYOUTS = {"fold": translatable("to fold"), "fronts": translatable("fronts only"), "backs": translatable("backs only")}
_MARKS = {"edges": translatable("marks at the edges"), "outline": translatable("outlined")}
_STYLES = {"low-ink": translatable("low ink"), "light": translatable("light"), "mono": translatable("black")}


@dataclass(frozen=True)
class Naming:
    """How one option shows: as a tag in a file's name, as values in its request, and as words in its title."""

    tag: str = ""
    values: Mapping[str, object] = field(default_factory=dict)  # as `Options.typed` takes them
    title: Callable[[Words], object] = field(default=lambda words: "", compare=False)


Trait = Callable[[Options], Naming]


def tagged(stem: str, traits: Iterable[Trait], options: Options) -> str:
    """Gives a file's stem, followed by the tags that the traits have for these options."""
    return "-".join(filter(None, (stem, *(trait(options).tag for trait in traits))))


def shaping(traits: Iterable[Trait], options: Options) -> Options:
    """Gives the options with every value that makes no difference to these traits set to its default."""
    return Options.typed(**{name: value for trait in traits for name, value in trait(options).values.items()})


def _paper(named: Paper, typed: Paper) -> Naming:
    """Shows the `named` paper in a file's name and title. `typed` is the --paper that makes the file again."""
    return Naming(named.key, {"paper": typed.key}, lambda words: named.name)


def paper(options: Options) -> Naming:
    return _paper(options.printer.paper, options.printer.paper)


def book_page(options: Options) -> Naming:
    """Names the rulebook by the size of its pages. Its request has the sheet that folds to them, as --paper does."""
    return _paper(options.printer.book_page, options.printer.book_sheet)


def book_sheet(options: Options) -> Naming:
    """Shows the paper that booklet and leaflet are printed on."""
    return _paper(options.printer.book_sheet, options.printer.book_sheet)


def layout(options: Options) -> Naming:
    chosen = options.printer.layout
    if chosen == "duplex":
        return Naming(chosen)
    return Naming(chosen, {"layout": chosen}, lambda words: words.gettext(_LAYOUTS[chosen]))


def flip(options: Options) -> Naming:
    if options.printer.flip == "long" or not options.printer.prints_reverse:
        return Naming()
    return Naming("short", {"flip": "short"}, lambda words: words.gettext("short edge"))


def either_flip(options: Options) -> Naming:
    """Shows the edge as `flip` does, but also puts the usual long edge in a file's name."""
    return flip(options) if options.printer.flip == "short" else Naming("long")


def sides(options: Options) -> Naming:
    """Shows the edge that a duplex file is flipped on. With any other layout, it shows the file as one-sided."""
    if options.printer.duplex_flip:
        return flip(options)
    # All of those layouts give the same file, so "fold" stands for them in the request.
    return Naming("onesided", {"layout": "fold"}, lambda words: words.gettext("one-sided"))


def card_size(options: Options) -> Naming:
    name = options.values.get("card_size")
    if not name:
        return Naming()
    return Naming(str(name), {"card_size": name}, lambda words: options.card_size)


def bleed(options: Options) -> Naming:
    return _length("bleed", "bleed", options.printer.bleed, 0, translatable("%(length)s mm bleed"))


def margin(options: Options) -> Naming:
    return _length("margin", "margin", options.printer.margin, USUAL_MARGIN, translatable("%(length)s mm margin"))


def stack_height(options: Options) -> Naming:
    return _length("stack", "stack_height", options.stack_height or 0, 0, translatable("for a stack of %(length)s mm"))


def _length(tag: str, name: str, mm: float, usual: float, title: str) -> Naming:
    """Shows the length `mm` of the option `name`, unless it is the usual length."""
    if mm == usual:
        return Naming()
    return Naming(f"{tag}{mm:g}", {name: mm}, lambda words: words.gettext(title, length=words.decimal(mm, 2)))


def back_offset(options: Options) -> Naming:
    right, down = options.printer.back_offset
    if not (right or down) or not options.printer.prints_reverse:
        return Naming()
    typed = f"{right:g},{down:g}"
    return Naming(
        f"offset{right:+g}{down:+g}",
        {"back_offset": (right, down)},
        lambda words: words.gettext("backs moved by %(offset)s", offset=typed),
    )


def marks(options: Options) -> Naming:
    chosen = options.printer.marks
    if chosen not in _MARKS:
        return Naming()
    return Naming(chosen, {"marks": chosen}, lambda words: words.gettext(_MARKS[chosen]))


def decks(options: Options) -> Naming:
    count = options.decks
    if count == 1:
        return Naming()
    return Naming(
        f"{count}decks", {"decks": count}, lambda words: words.ngettext("%(num)s deck", "%(num)s decks", count)
    )


def only(options: Options) -> Naming:
    cards = options.only
    if not cards:
        return Naming()
    ids = "-".join(cards)
    tag = ids if len(ids) <= _LONGEST_LIST else digest(ids.encode())[:8]
    titled = ", ".join(cards[:_MOST_TITLED]) + (" …" if len(cards) > _MOST_TITLED else "")
    return Naming(f"only-{tag}", {"only": cards}, lambda words: words.labeled(words.gettext("reprint"), titled))


def sleeves(options: Options) -> Naming:
    if not options.sleeves:
        return Naming()
    return Naming("sleeves", {"sleeves": True}, lambda words: words.gettext("for sleeves"))


def style(options: Options) -> Naming:
    name = options.style
    if name == Options.style:
        return Naming()
    return Naming(name, {"style": name}, lambda words: words.gettext(_STYLES[name]) if name in _STYLES else name)


OF_CARD_SHEETS = (paper, layout, flip, card_size, bleed, margin, back_offset, marks, decks)
OF_A_DECK = (*OF_CARD_SHEETS, style)
OF_A_BUILD = (*OF_CARD_SHEETS, only, sleeves, stack_height, style)


def telling_apart(deck: Options, among: Sequence[Options], words: Words) -> Text:
    """Gives a deck's name, which has only what sets it apart from the decks in `among`."""
    # Even the usual card size needs a title, as it may be all that sets this deck apart.
    titles = {trait: trait(deck).title(words) for trait in OF_A_DECK} | {card_size: deck.card_size}
    if deck.printer.layout == "backs":
        titles[layout] = words.gettext("fronts and backs apart")
    telling = []
    for trait, title in titles.items():
        if title and any(trait(deck) != trait(other) for other in among):
            telling.append(title)
    return Text.join(" · ", telling) if telling else words.pgettext("deck", "Standard")
