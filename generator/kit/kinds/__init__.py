"""Every kind of file: one module for each part of a build, with its kinds and their layouts."""

from collections.abc import Collection

from generator.i18n.words import translatable as _
from generator.kit import traits
from generator.kit.kind import Kind, Listing
from generator.kit.kinds import boards, cards, extras, rules
from generator.kit.kinds.calibration import CALIBRATION
from generator.kit.options import PARTS

__all__ = ["CALIBRATION", "KINDS", "LISTINGS", "NAMES", "ZIP", "kinds_of"]

KINDS = (*cards.KINDS, *boards.KINDS, *rules.KINDS, *extras.KINDS)  # in the order in which they are built and listed

EXPORT = Listing(
    name="note",
    title=_("Export"),
    purpose=_("A folder of files to upload. This note says how to use them."),
    traits=(traits.card_size, traits.style),
    shelf="other",
    stock=None,
)
SITE = Listing(
    name="index",
    title=_("Download site"),
    purpose=_("A folder to put on a web server, or to hand over as a zip file."),
    traits=(),
    shelf="other",
    stock=None,
)
ZIP = Listing(
    name="zip",
    title=_("Zip file"),
    purpose=_("One edition with its instructions, to send by mail."),
    traits=traits.OF_A_BUILD,
    shelf="other",
    stock=None,
)
LISTINGS = {listing.name: listing for listing in (*KINDS, CALIBRATION, EXPORT, SITE, ZIP)}
NAMES = tuple(dict.fromkeys((*PARTS, *(kind.name for kind in KINDS))))  # what `ashes build` takes


def kinds_of(names: Collection[str]) -> list[Kind]:
    """No names stand for all, and "rulebook" for the part."""
    return [kind for kind in KINDS if kind.part in names or kind.name in names or not names]
