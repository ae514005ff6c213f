"""A command as it can be pasted into a terminal."""

import os
import re
import shlex
from collections.abc import Sequence

SHELL = "PowerShell" if os.name == "nt" else ""  # to be named beside a command; elsewhere any shell will do
_NEEDS_NO_QUOTES = re.compile(r"[\w/.:=+-]+")
_SPLIT_BY_POWERSHELL = re.compile(r"-.*[.:]")  # PowerShell reads -x.yaml as -x and .yaml
_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'[$`"“”„!]')


def command_line(words: Sequence[str], *, for_powershell: bool = bool(SHELL)) -> str:
    """Joins the words into a command for PowerShell, or else for sh.

    Where it can, it uses double quotes, which cmd understands too.
    """
    quoted = [_quoted(word, for_powershell=for_powershell) for word in words]
    if for_powershell and quoted[0] != words[0]:
        quoted.insert(0, "&")  # without it, PowerShell takes a quoted program for a string
    return " ".join(quoted)


def _quoted(word: str, *, for_powershell: bool) -> str:
    # A backslash is special only to sh, and a comma only to PowerShell.
    harmless_sign = "\\" if for_powershell else ","
    is_plain = _NEEDS_NO_QUOTES.fullmatch(word.replace(harmless_sign, "/"))
    if is_plain and not (for_powershell and _SPLIT_BY_POWERSHELL.match(word)):
        return word
    if not _SPECIAL_IN_DOUBLE_QUOTES.search(word) and (for_powershell or "\\" not in word):
        return f'"{word}"'
    if for_powershell:
        with_doubled_quotes = re.sub("['‘’‚‛]", lambda quote: 2 * quote[0], word)
        return f"'{with_doubled_quotes}'"
    return shlex.quote(word)
