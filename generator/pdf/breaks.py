"""Where a line may end."""

import re

_WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"  # Chinese and Japanese, which have no spaces
_NEVER_FIRST = (
    "、。，．・：；？！ー々〻ゝゞヽヾ゛゜〜゠‐–…‥％）］｝〕〉》」』】〙〗〟｠’”»"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿ｡｣-･ｧ-ｰ"
    r"\u3000\xa0 \n!?,.:;%)\]}"
)
_NEVER_LAST = r"（［｛〔〈《「『【〘〖〝｟｢‘“«(\[{\xa0"
_BREAKS_AFTER = re.compile(
    r"(?=[-–/ \n\xad])(?:"  # passes quickly over all other letters
    # A space: but French sets its marks off by one, and they stay with their word.
    r"(?<!(?<!\S)[«‹]) (?![!?;:%]|[»›](?!\w))"
    # Nor does one break between a count or a plus and the next word, or before a tiny last word.
    r"(?:(?!\w)|(?<!\b\d )(?<! \+ )(?!\w{1,3}\.$))"
    r"|[\n\xad]"
    r"|(?<=\w\w)[-–/](?=\w\w))"
)
_BREAKS_IN_WIDE = rf"(?![{_NEVER_LAST}])(?:[{_WIDE}]|\S(?=[{_WIDE}])(?<!\d))(?![{_NEVER_FIRST}])"  # slow to compile


def line_ends(text: str) -> list[int]:
    """In order. The end of the text is always among them."""
    wide = re.finditer(_BREAKS_IN_WIDE, text) if max(text, default="") >= _WIDE[0] else ()
    return sorted({match.end() for match in (*_BREAKS_AFTER.finditer(text), *wide)} | {len(text)})
