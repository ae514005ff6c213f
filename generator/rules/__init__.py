"""The rules of the game as a pure engine: no files, no printing, no wording, and no numbers but those it is given."""
