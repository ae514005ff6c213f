"""How each option shows: in a file's name, in its title, and in the request that makes the file again.

A kind of file lists the functions for the options that shape it. Most show nothing while the option has its default.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from generator.cache import digest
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
class Shown:
    tag: str = ""
    values: Mapping[str, object] = field(default_factory=dict)  # as `Options.typed` takes them
    title: Callable[[Words], object] = field(default=lambda words: "", compare=False)


Trait = Callable[[Options], Shown]


def tagged(stem: str, traits: Iterable[Trait], options: Options) -> str:
    return "-".join(filter(None, (stem, *(trait(options).tag for trait in traits))))


def shaping(traits: Iterable[Trait], options: Options) -> Options:
    """The options without those that make no difference to these traits."""
    return Options.typed(**{name: value for trait in traits for name, value in trait(options).values.items()})


def _paper(shown: Paper, typed: Paper) -> Shown:
    return Shown(shown.key, {"paper": typed.key}, lambda words: shown.name)


def paper(options: Options) -> Shown:
    return _paper(options.printer.paper, options.printer.paper)


def book_page(options: Options) -> Shown:
    return _paper(options.printer.book_page, options.printer.book_sheet)


def book_sheet(options: Options) -> Shown:
    return _paper(options.printer.book_sheet, options.printer.book_sheet)


def layout(options: Options) -> Shown:
    chosen = options.printer.layout
    if chosen == "duplex":
        return Shown(chosen)
    return Shown(chosen, {"layout": chosen}, lambda words: words.gettext(_LAYOUTS[chosen]))


def flip(options: Options) -> Shown:
    if options.printer.flip == "long" or not options.printer.prints_reverse:
        return Shown()
    return Shown("short", {"flip": "short"}, lambda words: words.gettext("short edge"))


def either_flip(options: Options) -> Shown:
    """For a file whose name has the usual edge too."""
    return flip(options) if options.printer.flip == "short" else Shown("long")


def sides(options: Options) -> Shown:
    """For a file that is the same in every layout but duplex."""
    if options.printer.duplex:
        return flip(options)
    return Shown("onesided", {"layout": "fold"}, lambda words: words.gettext("one-sided"))


def card_size(options: Options) -> Shown:
    name = options.values.get("card_size")
    return Shown(str(name), {"card_size": name}, lambda words: options.card_size) if name else Shown()


def bleed(options: Options) -> Shown:
    if not (length := options.printer.bleed):
        return Shown()
    return _length("bleed", "bleed", length, translatable("%(length)s mm bleed"))


def margin(options: Options) -> Shown:
    if (length := options.printer.margin) == USUAL_MARGIN:
        return Shown()
    return _length("margin", "margin", length, translatable("%(length)s mm margin"))


def stack_height(options: Options) -> Shown:
    if not (length := options.stack_height):
        return Shown()
    return _length("stack", "stack_height", length, translatable("for a stack of %(length)s mm"))


def _length(tag: str, name: str, length: float, title: str) -> Shown:
    return Shown(
        f"{tag}{length:g}", {name: length}, lambda words: words.gettext(title, length=words.decimal(length, 2))
    )


def back_offset(options: Options) -> Shown:
    right, down = options.printer.back_offset
    if not (right or down) or not options.printer.prints_reverse:
        return Shown()
    typed = f"{right:g},{down:g}"
    return Shown(
        f"offset{right:+g}{down:+g}",
        {"back_offset": (right, down)},
        lambda words: words.gettext("backs moved by %(offset)s", offset=typed),
    )


def marks(options: Options) -> Shown:
    if (chosen := options.printer.marks) not in _MARKS:
        return Shown()
    return Shown(chosen, {"marks": chosen}, lambda words: words.gettext(_MARKS[chosen]))


def decks(options: Options) -> Shown:
    if (count := options.decks) == 1:
        return Shown()
    return Shown(
        f"{count}decks", {"decks": count}, lambda words: words.ngettext("%(num)s deck", "%(num)s decks", count)
    )


def untagged_decks(options: Options) -> Shown:
    """For the box, whose released name does not say for how many decks it is."""
    return Shown("", decks(options).values, decks(options).title)


def only(options: Options) -> Shown:
    if not (cards := options.only):
        return Shown()
    ids = "-".join(cards)
    tag = ids if len(ids) <= _LONGEST_LIST else digest(ids.encode())[:8]
    titled = " ".join(cards[:_MOST_TITLED]) + (" …" if len(cards) > _MOST_TITLED else "")
    return Shown(f"only-{tag}", {"only": cards}, lambda words: words.labeled(words.gettext("reprint"), titled))


def sleeves(options: Options) -> Shown:
    return (
        Shown("sleeves", {"sleeves": True}, lambda words: words.gettext("for sleeves")) if options.sleeves else Shown()
    )


def style(options: Options) -> Shown:
    if (name := options.style) == Options.style:
        return Shown()
    return Shown(name, {"style": name}, lambda words: words.gettext(_STYLES[name]) if name in _STYLES else name)


OF_CARD_SHEETS = (paper, layout, flip, card_size, bleed, margin, back_offset, marks, decks)
OF_A_BUILD = (*OF_CARD_SHEETS, only, sleeves, stack_height, style)
