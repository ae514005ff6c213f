# What is particular to version 1.2. `Release` in ../releases.py explains the keys.
digests:
  back-offset.js: 3ea8f70f45dfc93b
  export-note.txt.jinja: e029abdb37bc3a60
  index.css: d3b1ff43b3878c72
  index.html.jinja: 9707166813f6b0e0
  index.js: dbe85b4dbbf4056b
  leaflet.md.jinja: 589f63e53fbac788
  locales/de.po: db16d661f2babd69
  page.css: 501e7db1410b619b
  printing-files.html.jinja: 54c8b1b9226fd2cc
  printing-guide.html.jinja: db7e48d43181e662
  printing-help.html.jinja: c1cbd5e016cac37f
  printing-steps.html.jinja: 5dc25b7f54a7e333
  rulebook.html.jinja: 5ae2f6e82502d65c
  rulebook.md.jinja: 86d9a9b9b552c7d8
  rules.md.jinja: c0e591118bed3d90
  shops/gamecrafter.yaml: 6d1e20e1a4dd24f3
  shops/makeplayingcards.yaml: 26ca2a5d4a3cb3d2
  shops/meinspiel.yaml: 5fcda7215da74005
  themes/color.yaml: d24319b12690075f
  themes/light.yaml: e9b858435b9b2eef
  themes/low-ink.yaml: a4ce0aa9e0bc266e
  themes/mono.yaml: 622b625b91971932
renamed:
- was: All the rules and a small board. It folds into the box.
  now: The rules and a small board. It folds into the box.
- was: 'This command makes a sheet with single cards. Put their ids after --only:'
  now: 'This command makes a sheet with single cards. After --only, put the names that are on them:'
- was: That file has no backs to move. Pick the one that is named above.
  now: That is another file. Pick the one that is named above.
- was: The deck’s last sheet has these pieces already. You need the files only for spares.
  now: The files below are spares of what the deck’s last sheet holds besides the cards.
- was: the cluster would change its family
  now: the cluster would change its type
- was: the cluster would not rise to a better order
  now: the cluster would be no better
- was: cut the solid line, fold the dashed ones
  now: score from dashed mark to dashed mark, then cut the solid line
- was: The empire has fallen. Send out your ships, discover the lost planets and lay them out in clusters before
    your rivals do.
  now: The empire lies in ashes. Place your ships before you see the cards, discover lost planets and collect them
    in clusters. The most points win.
- was: the number of ships
  now: the number of ships (%(count)s, not %(original)s)
- was: the number of cards turned up
  now: the cards turned up (%(count)s, not %(original)s)
- was: the hand limit
  now: the cards kept (%(count)s, not %(original)s)
- was: the cut
  now: the cards cut (%(count)s, not %(original)s)
- was: the deck
  now: the deck (%(cards)s)
- was: the scoring table
  now: the scoring table (%(rows)s)
- was: An **exchange** must raise the cluster within its family. Its owner keeps the points.
  now: '**Exchange:** swap hand cards for jokers in any cluster. It must gain points and keep its type (letter,
    digit, jokers only). Its owner scores it.'
- was: An **exchange** must raise the cluster within its family. Its owner keeps the points.
  now: '**Exchange:** swap hand cards for jokers in any cluster. It must get a lower order number and keep its type
    (letter, digit, jokers only). Its owner scores it.'
- was:
  - '**Clean up:** keep %(num)s card at most. Lay clusters first, then put the rest and all undiscovered planets
    under the pile. Shuffle.'
  - '**Clean up:** keep %(num)s cards at most. Lay clusters first, then put the rest and all undiscovered planets
    under the pile. Shuffle.'
  now:
  - '**Clean up.** Over %(num)s card? Lay if you can, then discard down to %(num)s. Shuffle discards and undiscovered
    planets into the pile.'
  - '**Clean up.** Over %(num)s cards? Lay if you can, then discard down to %(num)s. Shuffle discards and undiscovered
    planets into the pile.'
untrue:
- message: This mark shows what this edition has decided or added, from there to the end of the paragraph. All other
    rules are the authors’.
  if_changed:
  - variant
  - players_per_deck
  instead: This mark shows what this edition has decided or added, from there to the end of the paragraph.
- message: The sectors follow one another as on the original board.
  if_changed:
  - sectors
  instead: The sectors are not in the sequence of the original board.
