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
    """Gives the kinds that these names of parts and kinds stand for, or all kinds if there are no names.

    "rulebook" names both a kind and a part, and stands for the whole part.
    """
    return [kind for kind in KINDS if kind.part in names or kind.name in names or not names]


def parts_for(options: Options) -> list[str]:
    """Gives the parts to build on this paper: the cards alone if it is small, or else [], which stands for all."""
    size = options.printer.paper.size
    is_large_enough = size.width >= 210 and size.height >= 275  # both A4 and Letter are
    return [] if is_large_enough else ["cards"]
