"""Loads a YAML file into a model, and says in plain words all that is wrong with it."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from generator.diagnostics import InputError, Problem, Report, Where, quote, suggest
from generator.files import File, shown
from generator.i18n.languages import ENGLISH
from generator.spec.fields import Model
from generator.spec.game import FORMAT, Spec
from generator.spec.slips import find_mend
from generator.spec.tree import YamlList, YamlMap, locate, parse

AnyModel = TypeVar("AnyModel", bound=Model)

_MOST_PROBLEMS = 200
_UNIQUE = (("planets", "id"), ("jokers", "id"), ("sectors", "letter"), ("melds", "order"))
_MOST_SUSPECTS = 6
_EXPECTED = {
    "int": ("a whole number", "Write digits only, such as 3."),
    "float": ("a number", "Write it like 18 or 18.5."),
    "finite": ("a number", "Write it like 18 or 18.5."),
    "bool": ("true or false", "Write one of the two."),
    "string": ("text", 'If it holds brackets or a colon, put it in quotes: "like this".'),
    "tuple": ("a list", "Write [a, b], or one item a line with '- ' before it."),
    "model": ("keys with values", "Write 'key: value', one a line, indented alike."),
}
_IN_GERMAN = {  # the keys that an owner adds
    "title": "titel überschrift",
    "edited_by": "bearbeitet_von bearbeiter bearbeitung",
    "house_rules": "hausregeln hausregel",
    "chapters": "kapitel vorwort",
    "place": "platz stelle ort",
    "examples": "beispiele",
    "caption": "bildunterschrift beschriftung",
    "cards": "karten",
    "points": "punkte",
    "pictures": "bilder",
    "image": "bild foto",
    "file": "datei",
    "keep": "behalten ausschnitt",
    "back": "rückseite",
    "cover": "titelbild umschlag",
    "board": "spielplan",
    "look": "aussehen",
    "color": "farbe",
    "fonts": "schriften schrift",
}


def load_spec(file: File, report: Report) -> Spec:
    return load_model(Spec, file, report)


def load_model(model: type[AnyModel], file: File, report: Report) -> AnyModel:
    """Reads a YAML file into a model, and reports all that is wrong with it.

    One slip can cause many errors. If mending one line ends them all, only that line is reported.
    """
    text = file.text()
    name = shown(file.path)
    found = Report(report.strict)  # kept apart, since one slip may take the place of all its problems

    def is_valid(mended: str) -> bool:
        try:
            _read(model, mended, name, Report(strict=True))
        except InputError:
            return False
        return True

    try:
        result = _read(model, text, name, found)
    except InputError as error:
        faulty = [problem.where.line for problem in error.problems if problem.where and problem.where.line]
        slip = find_mend(text.split("\n"), faulty[:_MOST_SUSPECTS], is_valid) if faulty else None
        if slip:
            raise InputError.of(slip.message, slip.hint, file.where(slip.line)) from None
        report.add(*found.problems, *found.notes)
        raise
    report.add(*found.problems, *found.notes)
    report.stop_on_errors()
    return result


def _read(model: type[AnyModel], text: str, file: str, report: Report) -> AnyModel:
    tree = parse(text, file, report)
    if model is Spec and isinstance(tree, YamlMap):
        _refuse_newer_format(tree)
        report.add(*_duplicates(tree))
    return _validate(model, tree, file, report)


def _validate(model: type[AnyModel], tree: object, file: str, report: Report) -> AnyModel:
    try:
        result = model.model_validate(tree)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[:_MOST_PROBLEMS]
        # A list whose items all failed is also called too short, which would only confuse.
        parents = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
        found = [(locate(tree, Where(file, 1), *error["loc"]), error) for error in errors]
        for where, error in sorted(found, key=lambda pair: pair[0]):
            if error["loc"] not in parents:
                report.add(Problem(*_explain(model, error), where))
        raise InputError(*report.problems) from None
    report.stop_on_errors()
    return result


def _refuse_newer_format(tree: YamlMap) -> None:
    version = str(tree.get("format"))
    if version.isdecimal() and len(version) < 10 and int(version) > FORMAT:
        message = f"this file has format {version}, which is newer than the format {FORMAT} that this version reads"
        raise InputError.of(message, "Upgrade seventh-ashes.", locate(tree, tree.where, "format"))


def _duplicates(tree: YamlMap) -> Iterator[Problem]:
    """Gives a problem for each entry that repeats the id, letter or order of an earlier entry."""
    for section, key in _UNIQUE:
        entries = tree.get(section)
        if not isinstance(entries, YamlList):
            continue
        first_lines: dict[str, int] = {}
        for index, entry in enumerate(entries):
            value = entry.get(key) if isinstance(entry, YamlMap) else None
            if not isinstance(value, str):
                continue
            line = max(entry.lines[key], entries.lines[index])  # for an alias, its own line and not its anchor's
            name = re.sub(r"^\+?0*(?=\d)|\.0*$", "", value.lower())  # 06 and 6.0 are 6
            if earlier := first_lines.get(name):
                hint = f"Change it here or on line {earlier}."
                yield Problem(f"duplicate {key} {quote(value)}", hint, Where(tree.where.file, line))
            first_lines.setdefault(name, line)


def _explain(model: type[Model], error: ErrorDetails) -> tuple[str, str]:
    """Gives the message and the hint for one of pydantic's errors."""
    kind = error["type"]
    value = error["input"]
    context = error.get("ctx", {})
    key = next((quote(step) for step in reversed(error["loc"]) if step and isinstance(step, str)), "the file")
    if kind == "mistake":  # made by `mistake` in fields.py
        return context["message"], context["hint"]
    if kind == "extra_forbidden":
        return f"unknown key {key}", _key_meant(str(error["loc"][-1]), _keys(model, error["loc"][:-1]))
    if kind == "missing":
        return f"the key {key} is missing here", "Add it; `ashes init` writes a complete file to compare with."
    if value is None or value == "":
        hint = 'Give it a value. An empty list is [], and a value that begins with # needs quotes: "#ff0000".'
        return f"{key} is empty", hint if error["loc"] else "`ashes init` writes a complete one."
    found = _described(value)
    if kind in ("literal_error", "enum"):
        choices = context["expected"].split("'")[1::2]  # pydantic writes them as 'a', 'b' or 'c'
        return f"{key} cannot be {found}", suggest(found.strip("'"), choices)
    if kind == "string_type" and isinstance(value, dict):
        return f"{key} must be one text", f"It cannot be given by language. {_EXPECTED['string'][1]}"
    type_name = kind.split("_")[0]  # pydantic's kinds are named like int_parsing
    if kind.endswith(("_type", "_parsing", "_number", "_size")) and type_name in _EXPECTED:
        expected, hint = _EXPECTED[type_name]
        return f"{key} must be {expected}, not {found}", hint
    # "It" takes the place of the first word of pydantic's message, as in "Input should be less than 9".
    limit = error["msg"].split(" ", 1)[1].replace(" after validation", "")
    amount = f"{len(value)} items" if isinstance(value, list) else found
    return f"{key} is out of range: {amount}", f"It {limit}."


def _described(value: object) -> str:
    """Gives the words with which a message names a wrong value."""
    if isinstance(value, dict):
        return "keys with values"
    if isinstance(value, list):
        return "a list"
    return quote(value)


def _key_meant(typed: str, keys: list[str]) -> str:
    """Gives the hint for an unknown key."""
    for key in keys:
        if typed.lower() in _IN_GERMAN.get(key, "").split():
            return f"The keys are English. Write {quote(key)} in its place."
    if typed == "keep":
        return "It stands in braces with its picture: {file: picture.jpg, keep: top}."
    if typed in ("de", ENGLISH) and "file" in keys:
        return "A picture cannot be given by language. Name one file."
    if typed in ("de", ENGLISH):
        return "A language stands below the key of its text, and is indented more than that key."
    if close := get_close_matches(typed.lower()[:50], keys, n=1, cutoff=0.7):
        return f"Did you mean {quote(close[0])}?"
    return f"The keys are English. Choose from: {', '.join(keys)}."


def _keys(model: type[Model], path: tuple[str | int, ...]) -> list[str]:
    """Gives the keys that the model at this path takes."""
    for step in path:
        if isinstance(step, str):
            model = _model_in(model.model_fields[step].annotation)
    return list(model.model_fields)


def _model_in(annotation: Any) -> Any:
    """Gives the model in a type such as `tuple[Model, ...]` or `Model | None`."""
    return _model_in(get_args(annotation)[0]) if get_args(annotation) else annotation
