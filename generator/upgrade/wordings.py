"""Which wording of the rules a language prints. A release whose folder has no templates has today's."""

from collections.abc import Set
from dataclasses import dataclass, replace
from functools import cached_property

from generator.files import File
from generator.i18n.extract import messages_in, with_imports
from generator.i18n.messages import Key
from generator.templates import Templates
from generator.upgrade.releases import Release, releases, todays_name


@dataclass(frozen=True)
class Wording:
    """The rulebook or the leaflet as one release had it, with the user's changed templates in place of ours."""

    piece: str
    release: Release
    project: Templates

    @property
    def is_earlier(self) -> bool:
        return self.piece in self.release.files

    @property
    def templates(self) -> Templates:
        """The other releases come last: a changed template may import a file that only they have."""
        others = (release.files for release in reversed(releases()))
        return replace(self.project, ours=(self.release.files, *self.project.ours, *others))

    @cached_property
    def files(self) -> list[File]:
        return with_imports(self.piece, self.templates)

    @property
    def changed(self) -> int:
        return sum(file in self.project.own.values() for file in self.files)

    @cached_property
    def messages(self) -> set[Key]:
        return {todays_name(key) for file in self.files for key, _, _ in messages_in(file)}

    @cached_property
    def unchanged(self) -> "Wording":
        return replace(self, project=replace(self.project, own={})) if self.changed else self


def choose_wording(piece: str, templates: Templates, work: Set[Key]) -> Wording:
    """`work` is what the user's own catalogs translate, by today's names."""
    wordings = [Wording(piece, release, templates) for release in reversed(releases()) if piece in release.digests]
    # A template that the user has changed prints in every language.
    most = max(wording.changed for wording in wordings)
    wordings = [wording for wording in wordings if wording.changed == most]
    if not work:
        return wordings[0]
    # A catalog prints the newest wording that it has whole.
    ours = {wording.release: wording.unchanged.messages for wording in wordings}
    for wording in wordings:
        if ours[wording.release] & wording.release.messages <= work:
            return wording
    # Or else the newest that it has begun, or a later one in which none of that work is lost.
    work = work - (wordings[0].release.messages - ours[wordings[0].release])  # what no rule needs holds nothing back
    begun = next((release for release in ours if ours[release] & release.added & work), wordings[-1].release)
    return next(wording for wording in wordings if ours[begun] & work <= ours[wording.release])
