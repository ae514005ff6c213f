"""Every kind of file: one module for each part of a build, with its kinds and their layouts."""

from collections.abc import Collection
from functools import partial

from generator.i18n.words import translatable as _
from generator.kit import traits
from generator.kit.kind import Kind, Listing
from generator.kit.kinds import boards, cards, extras, rules
from generator.kit.options import PARTS, Options

KINDS = (*cards.KINDS, *boards.KINDS, *rules.KINDS, *extras.KINDS)  # in the order in which they are built and listed
CALIBRATION = extras.CALIBRATION

_not_printed = partial(Listing, shelf="other", stock=None)
EXPORT = _not_printed(
    name="note",
    title=_("Export"),
    purpose=_("A folder of files to upload. This note says how to use them."),
    traits=(traits.card_size, traits.style),
)
SITE = _not_printed(
    name="index",
    title=_("Download site"),
    purpose=_("A folder to put on a web server, or to hand over as a zip file."),
    traits=(),
)
ZIP = _not_printed(
    name="zip",
    title=_("Zip file"),
    purpose=_("One edition with its instructions, to send by mail."),
    traits=traits.OF_A_BUILD,
)
LISTINGS = {listing.name: listing for listing in (*KINDS, CALIBRATION, EXPORT, SITE, ZIP)}
PARTS_AND_KINDS = tuple(dict.fromkeys((*PARTS, *(kind.name for kind in KINDS))))  # what `ashes build` takes


def kinds_of(names: Collection[str]) -> list[Kind]:
    """No names stand for all, and "rulebook" for the part."""
    return [kind for kind in KINDS if kind.part in names or kind.name in names or not names]


def parts_for(options: Options) -> list[str]:
    """None, which stands for all, unless the paper is so small that it takes the cards alone."""
    size = options.printer.paper.size
    return [] if size.width >= 210 and size.height >= 275 else ["cards"]
