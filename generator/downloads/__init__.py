"""The page that says what to print, and how: for a build, for the download site and for a zip file.

The page asks its reader three questions: which paper, one side or two, and which style. The answers lead to a *deck*,
which here means one way to print the cards, with the files that go with it. If a folder has several decks, the reader
can also pick one. The page holds all decks at once, and its script shows the one that is chosen.

A *remedy* is what the page offers if the usual files will not do: wide margins, a box for sleeves, or calibration.
"""
