"""Where a line may end."""

import re
from functools import cache

# Chinese, Japanese and Yi, which have no spaces:
_WIDE = "\u3000-\u312f\u3400-\u9fff\ua000-\ua48c\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
# Signs that end a word: Tibetan, Ethiopic, Indic and Southeast Asian ones, dashes, and spaces of other widths.
_DIVIDERS = (
    "\u0f0b\u0f0d-\u0f11\u1361\u0964\u0965\u0e5a\u0e5b\u104a\u104b\u17d4\u17d5"
    "\u058a\u2010\u2014\u2000-\u2006\u2008\u200a"
)
_GLUE = r"\xa0\u2007\u2011\u202f\u2060\ufeff\u200d"  # joins what is on either side
_LETTER = r"[\w\u0300-\u036f\u0900-\u0963\u0971-\u0dff]"  # with accents and Indic vowel signs
_NEVER_FIRST = (
    "、。，．・：；？！ーꀕ々〻ゝゞヽヾ゛゜〜゠‐–…‥％）］｝〕〉》」』】〙〗〟｠’”«»"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿ｡｣-･ｧ-ｰ"
    r"\u3000 \n!?,.:;%)\]}/\-"
    r"\u0300-\u036f\u3099\u309a\u200b\u200c\ufe00-\ufe0f\U000e0100-\U000e01ef"  # marks, joiners, selectors
)
_NEVER_LAST = r"（［｛〔〈《「『【〘〖〝｟｢‘“«»(\[{"
_BREAKS_AFTER = re.compile(
    # A line may end after a space, unless the space sets off a French punctuation mark or a bracket from its word.
    r"(?<!(?<![^\s’'(\[])[«‹])(?<![(\[{])[ \u2009](?![ !?;:%.,/)\]}\u2060]|[»›](?!\w))"
    # A count or a plus also stays with the next word.
    r"(?:(?!\w)|(?<!\b\d )(?<! \+ ))"
    r"|[\n\xad]"
    r"|\u200b(?![ \n])"  # a zero-width space, for scripts that show no gap between words
    rf"|(?<={_LETTER}{{2}})[-–/](?=[^\W\d]{_LETTER})"
    rf"|(?<=\S)[{_DIVIDERS}](?=[^\W\d])"
)
# This pattern is slow to compile, so it stays a string until a text needs it.
_BREAKS_IN_WIDE = rf"(?![{_NEVER_LAST}{_GLUE}])(?:[{_WIDE}]|\S(?=[{_WIDE}])(?<!\d))(?![{_NEVER_FIRST}{_GLUE}])"
_ONE_LETTER_WORD = r"(?<![\w\xad-])[^\W\d] "
_HYPHEN = r"[-\u2010]"  # in a language that would repeat it on the next line
_ABBREVIATION = r"(?<![\w\xad])[^\W\d]\. (?=[^\W\d]\.)"  # z. B.
_ORDINAL = r"(?<![\w.,])\d{1,2}\. (?=\w)"  # 2. Reihe
_LANGUAGES_OF = {  # for each pattern, the languages in which no line may end after it
    _ONE_LETTER_WORD: ("pl", "cs", "sk"),
    _HYPHEN: ("pl", "cs", "sk", "pt", "es", "gl", "hr", "sr", "dsb", "hsb"),
    _ORDINAL: ("de", "cs", "sk", "pl", "hu", "da", "nb", "nn", "no", "fi", "et", "lv", "sl", "hr", "sr", "tr", "is"),
}


def line_ends(text: str, language: str = "en") -> list[int]:
    """Gives the indexes at which a line may end, in order. The end of the text is always among them."""
    may_have_wide_letters = max(text, default="") >= _WIDE[0]  # _WIDE begins with its lowest letter
    wide = re.finditer(_BREAKS_IN_WIDE, text) if may_have_wide_letters else ()
    ends = {match.end() for match in (*_BREAKS_AFTER.finditer(text), *wide)}
    ends -= {match.end() for match in _kept_together(language).finditer(text)}
    return sorted(ends | {len(text)})


def with_tied_spaces(text: str, language: str) -> str:
    """Puts a no-break space where the language's own customs allow no break, since a browser does not know them."""
    return _kept_together(language).sub(lambda match: match[0].replace(" ", "\xa0"), text)


@cache
def _kept_together(language: str) -> re.Pattern[str]:
    """Gives the pattern of all that no line may end after in this language."""
    own = (pattern for pattern, languages in _LANGUAGES_OF.items() if language.partition("-")[0] in languages)
    return re.compile("|".join((_ABBREVIATION, *own)))
