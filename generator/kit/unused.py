"""Names what the user has written and no build reads: files among the templates, and translations in the spec."""

from collections.abc import Callable
from pathlib import PurePosixPath

from generator.diagnostics import Report
from generator.i18n.extract import with_imports
from generator.i18n.languages import available, lineage, normalize
from generator.kit.language import todays_rules
from generator.spec.game import Spec
from generator.templates import SHARED_RULES, Templates

_SHARED_RULES = (SHARED_RULES, "rules.md.jinja")  # today's name, and the earlier one
_ADDED_BY_EDITORS = (".txt", ".rtf")
_YAML_FOLDERS = ("themes", "shops")


def report_unused_translations(spec: Spec, templates: Templates, start: Callable[[str], str], report: Report) -> None:
    """Reports each language for which the spec has a text that no build prints.

    `start` gives the command that starts a language.
    """
    languages = available(templates)
    unserved = {}
    for field in spec.texts():
        text = field.text
        served = {parent for code in languages for parent in (text.serving(code), *lineage(code))}
        for code, line in text.lines.items():
            if code in served:
                continue
            if code in text.if_no_code:
                hint = f"If it is a language, put quotes around the text before it. Else write {text.if_no_code[code]}"
                report.error(f"after a comma, '{code}:' is read as a language and ends the text", hint, line)
            else:
                unserved[code] = line
    for code, where in unserved.items():
        hint = f"Correct the code, or start the language: {start(code)}"
        report.note(f"there is no catalog for '{code}', so the game is not built in it", hint, where)


def report_unused_templates(templates: Templates, report: Report) -> None:
    """Warns of files among the templates that no build reads: they are misnamed, or nothing imports them."""
    for stem in templates.names("locales", ".po"):
        if not normalize(stem):
            where = templates.find(f"locales/{stem}.po").where()
            message = "this catalog is not used, as its name is no language code"
            report.warn(message, "Name it like fr.po, pt_BR.po or ca@valencia.po.", where)

    # In a clone, a misnamed file lies among ours.
    in_home = {name: file for name, file in templates.files.items() if templates.where(file)}
    meant = {name: _name_meant(name, templates) for name in in_home}
    misnamed = [name for name in in_home if meant[name] != name]
    shared = [name for name in _SHARED_RULES if name in templates.own]
    imported = _imported(templates) if misnamed or shared else set()
    for name in misnamed:
        if name in imported:
            continue
        path = templates.home / meant[name]
        hint = f"Move its changes into {path}, and delete it." if meant[name] in in_home else f"Rename it to {path}."
        hint += " Your system may hide the end of a file's name."
        report.warn("this file is not read under this name", hint, in_home[name].where())
    for name in shared:
        if name in imported:
            continue
        hint = "Move your changes to the template that they import, and delete this one."
        report.warn("neither rulebook nor leaflet prints this changed template", hint, in_home[name].where())


def _name_meant(name: str, templates: Templates) -> str:
    """Gives the name under which a build would read the file, or else its own."""
    path = PurePosixPath(name)
    # The .txt of the export's note belongs to its name, export-note.txt.jinja.
    if path.suffix.lower() in _ADDED_BY_EDITORS and name.lower() != "export-note.txt":
        path = path.with_suffix("")
    folder, suffix = path.parent.as_posix().lower(), path.suffix.lower()
    if suffix == ".po" and normalize(path.stem) and folder in (".", "locale", "locales"):
        return f"locales/{path.stem}.po"
    if suffix in (".yaml", ".yml") and folder in _YAML_FOLDERS:
        return f"{folder}/{path.stem}.yaml"
    ours = {known.lower(): known for known in templates.shipped if known.endswith((".jinja", ".css", ".js"))}
    lowercase = path.as_posix().lower()
    return ours.get(lowercase) or ours.get(f"{lowercase}.jinja", name)


def _imported(templates: Templates) -> set[str]:
    """Gives the names of all that the rules and our other templates import or include."""
    rules = todays_rules(templates)
    roots = (name for name in templates.shipped if name.endswith(".jinja") and name not in _SHARED_RULES)
    return {name for root in roots for name in with_imports(root, rules.get(root, templates))}
