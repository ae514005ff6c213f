"""A command as it can be pasted into a terminal."""

import os
import re
import shlex
from collections.abc import Sequence

SHELL = "PowerShell" if os.name == "nt" else ""  # to be named beside a command; elsewhere any shell will do
_NEEDS_NO_QUOTES = re.compile(r"[\w/.:=+-]+")
_SPLIT_BY_POWERSHELL = re.compile(r"-.*[.:]")  # it takes -x.yaml for -x and .yaml
_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'[$`"“”„!]')


def command_line(words: Sequence[str], *, for_powershell: bool = bool(SHELL)) -> str:
    """For PowerShell, or else for sh. Where it can, it uses double quotes, which cmd understands too."""
    quoted = [_quoted(word, for_powershell=for_powershell) for word in words]
    # PowerShell takes a quoted word for a text, unless & tells it to run it.
    return " ".join(["&", *quoted] if for_powershell and quoted[0] != words[0] else quoted)


def _quoted(word: str, *, for_powershell: bool) -> str:
    # A backslash means something to sh alone, and a comma to PowerShell alone.
    is_plain = _NEEDS_NO_QUOTES.fullmatch(word.replace("\\" if for_powershell else ",", "/"))
    if is_plain and not (for_powershell and _SPLIT_BY_POWERSHELL.match(word)):
        return word
    if not _SPECIAL_IN_DOUBLE_QUOTES.search(word) and (for_powershell or "\\" not in word):
        return f'"{word}"'
    if for_powershell:
        return "'" + re.sub("['‘’‚‛]", lambda quote: 2 * quote[0], word) + "'"
    return shlex.quote(word)
