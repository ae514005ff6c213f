"""Tells whether a file of an earlier build is outdated, without laying it out again."""

from dataclasses import dataclass, field
from functools import cached_property

from generator import __version__
from generator.cache import digest
from generator.i18n.languages import is_german
from generator.kit.kinds import KINDS, SITE
from generator.kit.records import Record
from generator.kit.run import Run
from generator.templates import GERMAN, RULEBOOK

_WITHOUT_RULES = {kind.name for kind in KINDS if kind.part != "rulebook"}  # no Jinja template shapes these kinds
_COUNTS = range(200)  # enough to tell two plural rules apart


@dataclass(frozen=True)
class Fingerprints:
    """The fingerprints of files: digests of what each is made from. Other languages, themes and shops do not count."""

    run: Run
    _languages: dict[str, str] = field(default_factory=dict)

    def of(self, record: Record) -> str:
        """Gives the fingerprint that the file would have if it were made now, or "" if it has no request."""
        if not record.request:
            return ""
        files = {name: self._templates[name] for name in self._templates if _may_shape(name, record)}
        languages = [self._language(code) for code in record.request.lang]
        rules = [] if record.kind in _WITHOUT_RULES else [self._rules(code) for code in record.request.lang]
        return digest(repr([__version__, self._named_files, files, languages, rules]).encode())

    @cached_property
    def _named_files(self) -> list[str]:
        return [digest(file.data) for file in self.run.project.named_files()]

    @cached_property
    def _templates(self) -> dict[str, str]:
        return {name: digest(file.data) for name, file in sorted(self.run.project.templates.files.items())}

    def _rules(self, code: str) -> list[str]:
        """Gives digests that tell which version of the rules the language prints in its rulebook and in its leaflet.

        Our rulebook template of that version stands for the version. The user's templates count in `_templates`.
        """
        chosen = self.run.rule_templates_of(code).values()
        return [digest(templates.without_own.find(RULEBOOK).data) for templates in chosen]

    def _language(self, code: str) -> str:
        """Gives a digest of the spec and the messages as they read in the language, however they are stored."""
        if code not in self._languages:
            words = self.run.words_of(code)
            spec = self.run.project.spec.model_dump_json(context=words.printed_name)
            our_german = digest(self.run.project.templates.shipped[GERMAN].data) if is_german(code) else ""
            # Only a translation that the user can edit has a `where`. Our installed German counts by its file.
            own = {key: found for key, found in words.translations.items() if found.where}
            messages = sorted(repr((key, found.forms)) for key, found in own.items())
            plural_rules = {found.plural for key, found in own.items() if key.plural}
            plurals = sorted({tuple(map(rule, _COUNTS)) for rule in plural_rules})
            self._languages[code] = digest(repr([spec, our_german, messages, plurals]).encode())
        return self._languages[code]


def _may_shape(name: str, record: Record) -> bool:
    """Says whether a file of the templates' folder can have a part in the recorded file."""
    folder = name.partition("/")[0]
    if folder == "locales":
        return False  # a catalog counts by its translations, which `Fingerprints._language` digests
    if folder == "themes":
        return name == f"themes/{record.options.style}.yaml" or record.kind == SITE.name
    if folder == "shops":
        return record.request is not None and name in [f"shops/{target}.yaml" for target in record.request.names]
    return folder == "fonts" or record.kind not in _WITHOUT_RULES
