"""Where a line may end."""

import re

_WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"  # Chinese and Japanese, which have no spaces
_NEVER_FIRST = (
    "、。，．・：；？！ー々〻ゝゞヽヾ゛゜〜゠‐–…‥％）］｝〕〉》」』】〙〗〟｠’”»"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿ｡｣-･ｧ-ｰ"
    r"\u3000\xa0 \n!?,.:;%)\]}"
    r"\u0300-\u036f\u3099\u309a\u200b-\u200d\u2060\ufe00-\ufe0f\U000e0100-\U000e01ef"  # marks, joiners, selectors
)
_NEVER_LAST = r"（［｛〔〈《「『【〘〖〝｟｢‘“«(\[{\xa0"
_BREAKS_AFTER = re.compile(
    # A space: but French sets its marks off by one, and they stay with their word.
    r"(?<!(?<!\S)[«‹])[ \u2009](?![!?;:%]|[»›](?!\w))"
    # Nor does one break between a count or a plus and the next word.
    r"(?:(?!\w)|(?<!\b\d )(?<! \+ ))"
    r"|[\n\xad]"
    r"|\u200b(?![ \n])"  # a space of no width, for scripts that write no other between words
    r"|(?<=\w\w)[-–/](?=\w\w)"
)
_BREAKS_IN_WIDE = rf"(?![{_NEVER_LAST}])(?:[{_WIDE}]|\S(?=[{_WIDE}])(?<!\d))(?![{_NEVER_FIRST}])"  # slow to compile


def line_ends(text: str) -> list[int]:
    """In order. The end of the text is always among them."""
    wide = re.finditer(_BREAKS_IN_WIDE, text) if max(text, default="") >= _WIDE[0] else ()
    return sorted({match.end() for match in (*_BREAKS_AFTER.finditer(text), *wide)} | {len(text)})
