"""Steps for templates that were copied from an earlier release."""

from dataclasses import replace

from generator import STAMP
from generator.diagnostics import Report
from generator.templates import FilesByName, Templates
from generator.upgrade.releases import releases
from generator.upgrade.stamps import is_current, name_of, stamp_of_file

_UNSTAMPED = "1.3 or earlier"


def without_earlier_copies(templates: Templates) -> Templates:
    """Lets each copy that nobody has changed give way to today's template."""
    earlier = _without_todays_stamp(templates.own)
    copies = {name for name, file in earlier.items() if any(release.had_template(name, file) for release in releases())}
    return replace(templates, own={name: file for name, file in templates.own.items() if name not in copies})


def earlier_templates(templates: Templates) -> FilesByName:
    """Gives the user's changed copies of templates that an earlier release had."""
    return {
        name: file
        for name, file in _without_todays_stamp(templates.own).items()
        if not name.startswith(("locales/", "fonts/")) and any(name in release.templates for release in releases())
    }


def has_earlier_text(templates: Templates) -> bool:
    """Says whether a changed copy of an earlier template may ask for messages that are gone.

    A theme or a style sheet asks for none.
    """
    return any(name.endswith(".jinja") for name in earlier_templates(templates))


def note_earlier_templates(templates: Templates, report: Report) -> None:
    """Names each changed copy whose original has changed since."""
    for name, file in earlier_templates(templates).items():
        stamp = stamp_of_file(file)
        todays = templates.shipped.get(name)
        has_same_original = todays is not None and any(
            release.version == stamp and release.had_template(name, todays) for release in releases()
        )
        if not has_same_original:
            hint = f'CHANGELOG.md says what came since. Once yours is up to date, add the comment "{STAMP}".'
            version = name_of(stamp) if stamp else _UNSTAMPED
            report.note(f"this changed template is from version {version}", hint, file.where())


def _without_todays_stamp(files: FilesByName) -> FilesByName:
    return {name: file for name, file in files.items() if not is_current(stamp_of_file(file))}
