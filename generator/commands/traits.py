"""How each option shows: in a file's name, in its title, and in the command that makes the file again."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.cache import digest
from generator.commands.options import Options
from generator.i18n.words import Words, translatable
from generator.layout.paper import CARD_SIZES, USUAL_MARGIN, Paper

_LONGEST_LIST = 40  # letters of --only in a file's name
# Translators: what sets one file apart from others of its kind, as in "Cards · A4 · to fold · low ink".
_LAYOUTS = {"fold": translatable("to fold"), "fronts": translatable("fronts only"), "backs": translatable("backs only")}
_MARKS = {"edges": translatable("marks at the edges"), "outline": translatable("outlined")}
_STYLES = {"low-ink": translatable("low ink"), "light": translatable("light"), "mono": translatable("black")}


class Trait(NamedTuple):
    tag: str = ""
    title: object = ""
    arguments: Sequence[str] = ()


def traits(options: Options, words: Words, page: Paper | None = None, sheet: Paper | None = None) -> dict[str, Trait]:
    """Those that differ from the usual, and the paper. `page` and `sheet` are the rulebook's."""
    return dict(_of_paper(options, words, page, sheet)) | dict(_of_pieces(options, words))


def _of_paper(options: Options, words: Words, page: Paper | None, sheet: Paper | None) -> Iterator[tuple[str, Trait]]:
    _, printer = words.gettext, options.printer
    for name, paper, typed in (("paper", printer.paper, printer.paper), ("page", page, sheet), ("sheet", sheet, sheet)):
        if paper and typed:
            yield name, Trait(paper.key, paper.name, ["--paper", typed.key] if typed.key != "a4" else [])
    if printer.layout == "duplex":
        yield "layout", Trait("duplex")
    else:
        yield "layout", Trait(printer.layout, _(_LAYOUTS[printer.layout]), ["--layout", printer.layout])
        yield "sides", Trait("onesided", _("one-sided"), ["--layout", "fold"])
    edge = _("short edge") if printer.flip == "short" else ""
    yield "edge", Trait(printer.flip, edge, ["--flip", printer.flip])  # named even if it is the usual one
    if printer.flip == "short" and printer.prints_reverse:
        yield "flip", Trait("short", edge, ["--flip", "short"])
        if printer.duplex:
            yield "sides", Trait("short", edge, ["--flip", "short"])
    if bleed := printer.bleed:
        title = _("%(length)s mm bleed", length=words.decimal(bleed, 2))
        yield "bleed", Trait(f"bleed{bleed:g}", title, ["--bleed", f"{bleed:g}"])
    if (margin := printer.margin) != USUAL_MARGIN:
        title = _("%(length)s mm margin", length=words.decimal(margin, 2))
        yield "margin", Trait(f"margin{margin:g}", title, ["--margin", f"{margin:g}"])
    if any(printer.back_offset) and printer.prints_reverse:
        typed_offset = "{:g},{:g}".format(*printer.back_offset)
        title = _("backs moved by %(offset)s", offset=typed_offset)
        yield "offset", Trait("offset{:+g}{:+g}".format(*printer.back_offset), title, [f"--back-offset={typed_offset}"])
    if printer.marks in _MARKS:
        yield "marks", Trait(printer.marks, _(_MARKS[printer.marks]), ["--marks", printer.marks])


def _of_pieces(options: Options, words: Words) -> Iterator[tuple[str, Trait]]:
    _, size, decks = words.gettext, options.card_size, options.decks
    named = next((name for name in CARD_SIZES if CARD_SIZES[name] == size), f"{size.width:g}x{size.height:g}")
    if named != "poker":
        yield "size", Trait(named, size, ["--card-size", named])
    if decks > 1:
        title = words.ngettext("%(num)s deck", "%(num)s decks", decks)
        yield "decks", Trait(f"{decks}decks", title, ["--decks", str(decks)])
        yield "boxed decks", Trait("", title, ["--decks", str(decks)])  # scripts know the box's name without it
    if only := options.only:
        ids = "-".join(only)
        tag = f"only-{ids if len(ids) <= _LONGEST_LIST else digest(ids.encode())[:8]}"
        title = words.labeled(_("reprint"), " ".join([*only[:5], *["…"] * (len(only) > 5)]))
        yield "only", Trait(tag, title, ["--only", ",".join(only)])
    if options.sleeves:
        yield "sleeves", Trait("sleeves", _("for sleeves"), ["--sleeves"])
    if stack := options.stack_height:
        title = _("for a stack of %(length)s mm", length=words.decimal(stack, 2))
        yield "stack", Trait(f"stack{stack:g}", title, ["--stack-height", f"{stack:g}"])
    if (style := options.style) != Options.style:
        yield "style", Trait(style, _(_STYLES[style]) if style in _STYLES else style, ["--style", style])
