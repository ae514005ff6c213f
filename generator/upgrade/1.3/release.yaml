# What is particular to version 1.3. `Release` in ../releases.py explains the keys.
digests:
  back-offset.js: 7a787f5f86c89286
  export-note.txt.jinja: e029abdb37bc3a60
  index.css: 226c994908fa565c
  index.html.jinja: 9707166813f6b0e0
  index.js: dbe85b4dbbf4056b
  leaflet.md.jinja: d87cd47e92e890fb
  locales/de.po: eb2da5460df8460b
  page.css: 501e7db1410b619b
  printing-files.html.jinja: 5089fc120af497b7
  printing-guide.html.jinja: 7b5e2bd8aac26c11
  printing-help.html.jinja: 13eb646ddf952e08
  printing-steps.html.jinja: 2d65dbfac646b6d6
  rulebook.html.jinja: e3d3a14d1f4145c7
  rulebook.md.jinja: 7caf354c01298d4a
  shared-rules.md.jinja: fa1867a3c8851b91
  shops/gamecrafter.yaml: 6d1e20e1a4dd24f3
  shops/makeplayingcards.yaml: 26ca2a5d4a3cb3d2
  shops/meinspiel.yaml: 5fcda7215da74005
  themes/color.yaml: d24319b12690075f
  themes/light.yaml: e9b858435b9b2eef
  themes/low-ink.yaml: a4ce0aa9e0bc266e
  themes/mono.yaml: 622b625b91971932
renamed:
- was:
  - '**Place the ship.** Put the %(num)s ship on any sector.'
  - '**Place the ships.** Spread all %(num)s over the sectors as you like, any number in each.'
  now:
  - '**Place the ship.** Put the %(num)s ship on any sector. More than %(most)s in one gain nothing.'
  - '**Place the ships.** Spread all %(num)s over the sectors as you like. More than %(most)s in one gain nothing.'
- was: '**Discover planets.** For each ship, you must take one planet from its sector, if one is left. You choose
    which. Keep your hand hidden.'
  now: '**Discover planets.** For each ship, you must take one planet from its sector, if one is left. With more
    planets than ships, you choose. Keep your hand hidden.'
- was: '**Lay clusters.** You may lay any number from your hand, face up in front of you.'
  now: '**Lay clusters.** You may lay any whole clusters face up in front of you.'
- was: Shuffle discards and undiscovered planets into the pile, and pass the ships on.
  now: Return discards and undiscovered planets, shuffle the whole pile, and pass the ships on.
- was: 'You already held %(planets)s, so you can lay:'
  now:
  - 'You already held %(planets)s. With %(num)s card, you must lay:'
  - 'You already held %(planets)s. With %(num)s cards, you must lay:'
- was: Only these sets count, with exactly this many cards. The pictures are examples.
  now: Only these sets count, with no card more or less. The pictures are examples.
- was: “Joker” and “mixed” mean any kind of joker.
  now: Shuttles, Orbits and true jokers are all jokers.
- was: A cluster scores the most points that it can; its order is just its rank. Once laid, it never grows or breaks
    up.
  now: If a cluster fits two rows, the higher score counts. Once laid, it never grows or breaks up.
- was: 'In step 4, once you have a cluster on the table, you may replace one or more jokers in any cluster, yours
    or another player’s. For each, put in one card from your hand: a planet or another joker.'
  now: In step 4, once you have laid a cluster, you may exchange as often as you like. Replace one or more jokers
    in anyone’s cluster, each with a planet or joker from your hand.
- was: Its owner keeps it and scores the new points. The jokers go to your hand, and you may use them at once.
  now: It stays where it is, and scores for its owner. You take the jokers, and may use them at once.
- was:
  - '**%(num)s planet card**, with a letter (%(letters)s) and a digit (%(digits)s).'
  - '**%(num)s planet cards.** Each has a letter (%(letters)s) and a digit (%(digits)s).'
  now:
  - '**%(num)s planet card**, with a letter (%(letters)s) and a digit (%(digits)s). Color and emblem repeat the
    letter.'
  - '**%(num)s planet cards.** Each has a letter (%(letters)s) and a digit (%(digits)s). Color and emblem repeat
    the letter.'
- was: '**The board**, with a **sector** for each letter.'
  now: '**The board**, large or small, with a **sector** for each letter.'
- was: '**Spread out.** With a full pile, one ship in sector %(letter)s finds a planet about %(first)s%% of the
    time, and a second one there %(second)s%%.'
  now: '**Spread out.** With a full pile, the first ship in a sector such as %(letter)s finds a planet about %(first)s%%
    of the time, and the second %(second)s%%.'
- was:
  - The game also ends after %(num)s full round in which nobody lays or exchanges and the pile does not shrink.
  - The game also ends after %(num)s full rounds in a row in which nobody lays or exchanges and the pile does not
    shrink.
  now:
  - The game also ends after %(num)s full round in which nobody lays a cluster or exchanges a joker, and the pile
    does not shrink.
  - The game also ends after %(num)s full rounds in a row in which nobody lays a cluster or exchanges a joker, and
    the pile does not shrink.
- was: The original is an expansion rule for the card game **%(game)s**.
  now: The original is an expansion rule for the card game **%(game)s**. You do not need that game to play.
- was: Play goes clockwise, with one set of ships. Discovering is compulsory. With too many cards you must lay before
    you discard. Nobody cuts before the first turn, or a pile that is too small.
  now: Play goes clockwise, with one set of ships. Discovering is compulsory. With too many cards you must lay clusters,
    and you choose which. Only then do you discard, and only down to the limit. There is no cut before the first
    turn, or if the pile is too small.
- was: The original asks for “higher-valued” cards; the two conditions are our reading. Your own clusters count
    too, even one just laid. The owner scores, and the jokers can be used at once.
  now: The original asks for “higher-valued” cards; the two conditions are our reading. You may exchange as often
    as you like, also a joker for a joker. Your own clusters count too, even one just laid. The owner scores, and
    the jokers can be used at once.
- was:
  - The original takes a deck for every %(fewer)s to %(num)s player. When to add one and how to use it, the solo
    result and the tips are ours.
  - The original takes a deck for every %(fewer)s to %(num)s players. When to add one and how to use it, the solo
    result and the tips are ours.
  now:
  - The original takes a deck for every %(fewer)s to %(num)s player. We say when a further deck is added, and that
    all form one pile. The solo result and the tips are ours too.
  - The original takes a deck for every %(fewer)s to %(num)s players. We say when a further deck is added, and that
    all form one pile. The solo result and the tips are ours too.
- was:
  - 'Lay out the board overleaf: it has a **sector** for each letter. You all share %(num)s **ship**; a coin will
    do.'
  - 'Lay out the board overleaf: it has a **sector** for each letter. You all share %(num)s **ships**; coins will
    do.'
  now:
  - 'Lay out this leaflet’s board: it has a **sector** for each letter. You all share %(num)s **ship**; a coin will
    do.'
  - 'Lay out this leaflet’s board: it has a **sector** for each letter. You all share %(num)s **ships**; coins will
    do.'
- was: The full rulebook adds solo play, larger groups and what to do if a game gets stuck.
  now: The rulebook adds solo play, larger groups and stuck games.
- was: '**Lay** clusters. With one on the table, you may exchange jokers.'
  now: '**Lay** clusters. Once you’ve laid one, exchange as often as you like.'
- was:
  - '**Clean up.** Over %(num)s card? Lay if you can, then discard down to %(num)s. Shuffle discards and undiscovered
    planets into the pile.'
  - '**Clean up.** Over %(num)s cards? Lay if you can, then discard down to %(num)s. Shuffle discards and undiscovered
    planets into the pile.'
  now:
  - '**Clean up.** Over %(num)s in hand? You must lay clusters; if you cannot, discard down to %(num)s. Shuffle
    the pile, with discards and undiscovered planets.'
  - '**Clean up.** Over %(num)s in hand? You must lay clusters; if you cannot, discard down to %(num)s. Shuffle
    the pile, with discards and undiscovered planets.'
- was:
  - '**The end:** when the pile has fewer than %(num)s card. The most points in clusters win.'
  - '**The end:** when the pile has fewer than %(num)s cards. The most points in clusters win.'
  now:
  - '**The end:** if the pile has fewer than %(num)s card after cleaning up. Whoever has the most points wins.'
  - '**The end:** if the pile has fewer than %(num)s cards after cleaning up. Whoever has the most points wins.'
- was: '**Exchange:** swap hand cards for jokers in any cluster. It must gain points and keep its type (letter,
    digit, jokers only). Its owner scores it.'
  now: '**Exchange:** take jokers from anyone’s cluster, and replace each from your hand. The cluster must gain
    points and keep its type (letter, digit, jokers only). Its owner scores it.'
- was: '**Exchange:** swap hand cards for jokers in any cluster. It must get a lower order number and keep its type
    (letter, digit, jokers only). Its owner scores it.'
  now: '**Exchange:** take jokers from anyone’s cluster, and replace each from your hand. The cluster must get a
    lower order number and keep its type (letter, digit, jokers only). Its owner scores it.'
- was: It settles some open questions, listed in the rulebook under “%(chapter)s”.
  now: It settles some open questions.
  parts:
    chapter: What this edition decided
- was:
  - '**Turn up** %(num)s card. Jokers go to your hand.'
  - '**Turn up** %(num)s cards. Jokers go to your hand.'
  now:
  - '**Turn up** %(num)s card. Take any jokers.'
  - '**Turn up** %(num)s cards. Take any jokers.'
- was: '**Discover** one planet per ship in its sector.'
  now: '**Discover:** for each ship, take one planet from its sector.'
- was:
  - '%(num)s joker'
  - '%(num)s jokers'
  now: Joker
  placeholders:
    num: ''
- was: The empire lies in ashes. Place your ships before you see the cards, discover lost planets and collect them
    in clusters. The most points win.
  now: The empire lies in ashes. Place your ships before you see the cards, discover lost planets and collect them
    in clusters. Who will score the most?
untrue:
- message: '**%(title)s** is a game by %(authors)s, published in %(year)s by %(publisher)s, with graphics by %(graphics)s.'
  if_changed:
  - variant
  instead: '**%(title)s** is printed here as a variant. The original is a game by %(authors)s, published in %(year)s
    by %(publisher)s, with graphics by %(graphics)s.'
