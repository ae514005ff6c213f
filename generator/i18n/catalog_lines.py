"""Turns a catalog's bytes into lines that polib reads as gettext does. Refuses a line that polib would misread."""

import codecs
import re
from contextlib import suppress

import webencodings

from generator.diagnostics import InputError
from generator.files import File

_CHARSET = re.compile(rb'^\s*"Content-Type:.*charset=(?!CHARSET)([\w.:-]+)', re.MULTILINE)
_STRING_LINE = re.compile(r'(msgid|msgid_plural|msgctxt|msgstr(\[\d\])?)?\s*"[^"\\]*(\\.[^"\\]*)*"')
_KEYWORD_WITHOUT_SPACE = re.compile(r'(#~ )?msg[\w\[\]]+(?=")')
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")


def checked_lines(file: File) -> list[str]:
    lines = [_readable(line.strip()) for line in file.text(_charset(file)).split("\n")]
    _check_lines(lines, file)
    return lines


def _charset(file: File) -> str:
    """Gives the charset that the header names, or else UTF-8. Refuses a charset that is unknown or plainly wrong."""
    if not (declared := _CHARSET.search(file.data)):
        return "UTF-8"
    charset = declared[1].decode()
    where = file.where(file.data.count(b"\n", 0, declared.end()) + 1)
    if not (codec := _codec(charset)):
        raise InputError.of(f"the charset {charset} is unknown", "Save the file as UTF-8, and name that here.", where)
    # Only valid UTF-8 is the same after decoding and encoding. Plain ASCII fits any charset.
    is_utf_8 = not file.data.isascii() and file.data.decode(errors="replace").encode() == file.data
    if is_utf_8 and codec != "utf-8":
        raise InputError.of(f"the header says {charset}, but the file is UTF-8", "Write charset=UTF-8.", where)
    return codec.upper()


def _codec(charset: str) -> str | None:
    """Gives Python's name for the charset, or None if a catalog cannot be written in it.

    Names are read as browsers read them, so ISO-8859-1 means Windows-1252. Only ASCII is taken literally.
    """
    on_the_web = None if "ascii" in charset.lower() else webencodings.lookup(charset)
    with suppress(LookupError, ValueError):
        name = codecs.lookup(on_the_web.codec_info.name if on_the_web else charset).name
        # The header was found by its bytes, so only a charset that is like ASCII can be right.
        return name if b'msgid "\\n"'.decode(name) == 'msgid "\\n"' else None
    return None


def _readable(line: str) -> str:
    """Respells a line that gettext accepts, so that polib neither refuses nor drops it."""
    if line.startswith("#~|"):
        line = "#|" + line.removeprefix("#~|")
    if line.startswith("#"):
        mark = line[:2] if line.startswith(("#.", "#:", "#,", "#|", "#~")) else "#"
        comment = line.removeprefix(mark)
        if comment and not comment.startswith(" "):
            line = f"{mark} {comment}"
    if keyword := _KEYWORD_WITHOUT_SPACE.match(line):
        return f"{keyword[0]} {line[keyword.end() :]}"
    return line


def _check_lines(lines: list[str], file: File) -> None:
    """Refuses the first line that polib would misread.

    polib would drop the last letter of a line that lacks its quote, and the first of two msgstr altogether.
    """
    previous = None
    for number, line in enumerate(lines, 1):
        _check_signs(line, file, number)
        if not line or line.startswith("#"):
            continue
        if not (match := _STRING_LINE.fullmatch(line)):
            hint = 'Each line is a # comment, or text in straight quotes; write \\" for a quote within it.'
            raise InputError.of("this line is not valid in a catalog", hint, file.where(number))
        keyword = match[1]  # None on a line that continues a text
        if keyword and keyword == previous:
            raise InputError.of(f"a second {previous} in one entry", "Keep one of the two.", file.where(number))
        previous = keyword or previous


def _check_signs(line: str, file: File, number: int) -> None:
    """Refuses control characters and unknown escapes.

    polib would end the line at some control characters, and an unknown escape would print as it stands.
    """
    if control := _CONTROL.search(line):
        hint = "Delete it. If it stands for a letter, the header names another charset than the file has."
        raise InputError.of(f"an invisible control character, U+{ord(control[0]):04X}", hint, file.where(number))
    if "\\" in line and (not line.startswith("#") or line.startswith("#~")):
        for escape in re.findall(r"\\.", line):
            if escape[1] not in '\\"ntrvbf':
                hint = 'Type the sign itself. The escapes are \\n, \\" and \\\\ for a backslash.'
                raise InputError.of(f"the escape {escape} is not read", hint, file.where(number))
