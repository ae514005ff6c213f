"""Finds the slip that has made a file invalid YAML, and the line that was meant."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import yaml

QUOTE_IT = 'Put the whole value in quotes: "like this".'
MISSING_SPACE = "a space is missing after the colon"
MISSING_DASH = "a new item begins here, but its '-' is missing"
MISSING_SPACE_AFTER_DASH = "a space is missing after the '-'"
USE_A_BLOCK = "Begin the text without quotes on a line of its own, after a | that ends the line above."
# Common languages whose codes are no word of English or German. Before a colon, any other code may be a part of a text.
NO_WORDS = "bg ca cs de el en fi fr hr hu ko lt lv nb nl pl pt ro ru sk sl sr sv tr uk zh".split()  # noqa: SIM905
CODE = f"(?i:{'|'.join([*NO_WORDS, 'es', 'it'])})(?:[-_][A-Za-z]{{2}})?"  # matches a likely language code
_BY_NAME = {"deutsch": "de", "german": "de", "englisch": "en", "english": "en"}
_BEFORE_A_VERSION = re.compile(f"(?:^|[,;]? +)({CODE}|(?i:{'|'.join(_BY_NAME)})): +")
LONGEST_LINE = 2000  # longer lines are not searched for slips
_LINES_BACK = 4  # the parser often trips a line or two after the cause
_LONGEST_BLOCK = 30  # how many lines up a mend is looked for
_MOST_SPACES = 4  # how far a mend may move a line to either side
_MOST_LINES_TO_MEND = 3000  # each try reads the whole file
DASH_WITHOUT_SPACE = re.compile(r" *-[^\W\d]")
_KEY_AND_VALUE = re.compile(r"(?P<start> *(?:- +)?)(?P<key>[\w-]+: +)?(?P<value>.*?)(?P<comment> +# .*)?")
_USUAL_CAUSES = (
    (r"[ -]*\t", "this line is indented with a tab", "YAML takes spaces only: replace it."),
    (r"[ -]*(\w+:)?\xa0", "a no-break space stands where a plain one must", "Delete it and type a space."),
    (r"```", "this line is Markdown, not YAML", "Delete it, and its twin at the end."),
    (r"[^#]*[{\[][^#\]}]*\s#\w", "an unquoted # starts a comment", QUOTE_IT),
    (r'[ -]*(\w+: )?"[^"]*"[^"#]*"', "a quote within quotes ends the text", "Within it, write “ and ”, or „ and “."),
    (r'[^#"]*"[^"]*\\', "within double quotes, a backslash starts an escape", "Write paths with /."),
)


class Slip(NamedTuple):
    """A typing mistake, with its line and how to mend it."""

    line: int
    message: str
    hint: str


class _Reading(NamedTuple):
    reached: int  # the line at which the parser trips, or one beyond the last
    starts: set[int]  # the lines in which a key or a value begins


def in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def in_braces(versions: dict[str, str]) -> str:
    """Writes a text by language, with quotes, which are never wrong."""
    return "{" + ", ".join(f"{code}: {in_quotes(text)}" for code, text in versions.items()) + "}"


def versions_in(text: str) -> dict[str, str]:
    """Reads `de: Erde, en: Earth` into a text for each code. The result is empty if no language begins the text."""
    before, *parts = _BEFORE_A_VERSION.split(text.removesuffix("}").rstrip())
    if before:
        return {}
    typed_codes, typed_texts = parts[::2], parts[1::2]  # they alternate
    codes = (_BY_NAME.get(code.lower(), code[:2].lower() + code[2:]) for code in typed_codes)
    texts = (re.sub(r"""^(["'])(.*)\1$""", r"\2", typed.strip()) for typed in typed_texts)  # without their quotes
    return dict(zip(codes, texts, strict=True))


def write_instead(line: str) -> str:
    """Gives a hint with the whole line as it was meant."""
    return f"Write the line like this, after {_indent(line)} spaces: {line.strip()}"


def with_space(line: str) -> str:
    """Puts a space after the dash that begins the line, or else after the colon of its key."""
    if DASH_WITHOUT_SPACE.match(line):
        return line.replace("-", "- ", 1)
    return re.sub(r"^( *(?:- +)?[^\W\d][\w-]*:)(?!//)(?=\S)", r"\1 ", line)


def find_slip(lines: Sequence[str], tripped: int) -> Slip | None:
    """Finds the slip behind a syntax error, in or just above the line `tripped` that the parser has named.

    A guess at the line that was meant counts only if the parser then gets farther.
    """
    # Only the named line is tested for **, since in a line above it may begin bold text after a |.
    if re.match(r"[ -]*([\w-]+: +)?\*\*", lines[tripped - 1]):
        return Slip(tripped, "YAML lets no text begin with an unquoted *", QUOTE_IT)
    suspects = _with_content(lines, range(tripped, tripped - _LINES_BACK, -1))
    for number in suspects:
        for pattern, message, hint in _USUAL_CAUSES:
            if re.match(pattern, lines[number - 1][:300]):
                return Slip(number, message, hint)
        if slip := _slip_in_a_long_text(lines, number):
            return slip
    reached = _read(lines).reached
    for number in suspects:
        for message, line in _other_signs(lines, number):
            if _read(_with_line(lines, number, line)).reached > reached:
                return Slip(number, message, write_instead(line))
    return None


def _slip_in_a_long_text(lines: Sequence[str], number: int) -> Slip | None:
    """Finds a missing | or a missing indent in a text that begins in the line with this number."""
    line = lines[number - 1].rstrip()
    below = lines[number] if number < len(lines) else ""
    key_column = len(line) - len(line.lstrip("- "))
    is_below_indented = _indent(below) > key_column
    if re.search(r": [|>]-?$", line) and below.strip() and not is_below_indented:
        hint = "Put two more spaces before each of its lines."
        return Slip(number + 1, "the text after a | must be indented more than its key", hint)
    if re.fullmatch(r"[ -]*[\w-]+: [^\"'#]*:", line) and is_below_indented:
        return Slip(number, "a text of several lines needs a |", USE_A_BLOCK)
    return None


def find_mend(lines: Sequence[str], faulty: Sequence[int], is_valid: Callable[[str], bool]) -> Slip | None:
    """Looks near the faulty lines for one whose indent, dash or space is all that keeps the file from being valid."""
    if len(lines) > _MOST_LINES_TO_MEND:
        return None
    near = [number + step for number in faulty for step in (0, 1)]
    if _read(lines).reached <= len(lines):  # the parser notices a wrong indent only where that block ends
        near += range(faulty[0], faulty[0] - _LONGEST_BLOCK, -1)
    for number in _with_content(lines, dict.fromkeys(near)):
        for message, line in _other_starts(lines, number):
            mended = _with_line(lines, number, line)
            reading = _read(mended)
            # The line must begin a key or a value, since any line would be valid as a part of the text above it.
            if reading.reached > len(lines) and number in reading.starts and is_valid("\n".join(mended)):
                return Slip(number, message, write_instead(line))
    return None


def _with_content(lines: Sequence[str], numbers: Iterable[int]) -> list[int]:
    """Keeps the numbers of the lines that exist and are not empty, a comment or too long."""
    found = (number for number in numbers if 0 < number <= len(lines) and len(lines[number - 1]) < LONGEST_LINE)
    return [number for number in found if lines[number - 1].strip()[:1] not in ("", "#")]


def _with_line(lines: Sequence[str], number: int, line: str) -> list[str]:
    """Gives a copy of the lines in which `line` replaces the line with this number."""
    return [*lines[: number - 1], line, *lines[number:]]


def _other_signs(lines: Sequence[str], number: int) -> Iterator[tuple[str, str]]:
    """Gives each mistake of punctuation that the line may have, as a message and the mended line."""
    line = lines[number - 1]
    if not (parts := _KEY_AND_VALUE.fullmatch(line.rstrip())):
        return
    start, key, value, comment = parts.groups("")
    yield from _with_missing_space(line)
    if len(versions := versions_in(key + value)) > 1:
        yield "two languages on one line need braces", start + in_braces(versions) + comment
    elif versions := versions_in(value):
        yield "a text by language needs braces", start + key + in_braces(versions) + comment
    elif picture := re.fullmatch(r"([^{]+?),? +keep: (\w+)", value):
        yield "a picture with `keep` needs braces", f"{start}{key}{{file: {in_quotes(picture[1])}, keep: {picture[2]}}}"
    elif re.search(":( |$)", value) and not value.startswith(('"', "'", "{", "[")):
        yield "a colon within a value starts a new key", start + key + in_quotes(value) + comment

    dash = f"{start}- "
    item = next((other for other in reversed(lines[: number - 1]) if other.startswith(dash)), None)
    if item and _key_of(item) == _key_of(line):
        yield MISSING_DASH, dash + line.lstrip()


def _with_missing_space(line: str) -> Iterator[tuple[str, str]]:
    """Gives a message and the mended line, if a space is missing after the line's dash or colon."""
    mended = with_space(line)
    if mended != line:
        message = MISSING_SPACE_AFTER_DASH if DASH_WITHOUT_SPACE.match(line) else MISSING_SPACE
        yield message, mended


def _other_starts(lines: Sequence[str], number: int) -> Iterator[tuple[str, str]]:
    """Gives each other way to begin the line, as a message and the mended line. The nearest indent comes first."""
    line = lines[number - 1]
    yield from _with_missing_space(line)
    indent = _indent(line)
    rest = line.lstrip(" ")
    nearby = range(max(indent - _MOST_SPACES, 0), indent + _MOST_SPACES + 1)
    for other in sorted(nearby, key=lambda spaces: abs(spaces - indent)):
        if other != indent:
            yield "this line has a wrong indent", " " * other + rest
    if not rest.startswith("-"):
        for other in (indent - 2, indent):
            if other >= 0:
                yield MISSING_DASH, " " * other + f"- {rest}"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _key_of(line: str) -> str | None:
    key = re.match(r"[ -]*([\w-]+):", line)
    return key[1] if key else None


def _read(lines: Sequence[str]) -> _Reading:
    """Parses the lines to see how far the parser gets."""
    starts: set[int] = set()
    try:
        for event in yaml.parse("\n".join(lines), yaml.CSafeLoader):
            if isinstance(event, yaml.NodeEvent) and event.start_mark:
                starts.add(event.start_mark.line + 1)
    except yaml.MarkedYAMLError as error:
        reached = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 0
        return _Reading(reached, starts)
    except (yaml.YAMLError, ValueError):
        return _Reading(0, starts)
    return _Reading(len(lines) + 1, starts)
