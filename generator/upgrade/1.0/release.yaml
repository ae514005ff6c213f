# What is particular to version 1.0. `Release` in ../releases.py explains the keys.
digests:
  export-note.txt.jinja: bd9cac76dd19869c
  index.html.jinja: 1b2d07ed1360533d
  locales/de.po: 98efe2f5d95c0dbc
  page.css: 9c8eb8ed11d1a313
  printing-guide.html.jinja: a5d3d6372cd0f3ff
  rulebook.html.jinja: 552fcd4fe6dd8c40
  rulebook.md.jinja: 31a240ed9cea9699
  shops/gamecrafter.yaml: 2b5d2a1ec3312199
  shops/makeplayingcards.yaml: d2ac96f3ada97af2
  themes/color.yaml: 5a8ffd978f3db0ea
  themes/low-ink.yaml: a4ce0aa9e0bc266e
renamed:
- was:
  - '**Keep** %(num)s card at most. Lay any surplus you can; shuffle the rest into the pile.'
  - '**Keep** %(num)s cards at most. Lay any surplus you can; shuffle the rest into the pile.'
  now:
  - '**Clean up.** Over %(num)s card? Lay if you can, then discard down to %(num)s. Shuffle discards and undiscovered
    planets into the pile.'
  - '**Clean up.** Over %(num)s cards? Lay if you can, then discard down to %(num)s. Shuffle discards and undiscovered
    planets into the pile.'
- was: '**Lay** clusters. Once you have laid one, you may exchange jokers.'
  now: '**Lay** clusters. With one on the table, you may exchange jokers.'
- was: '%(jokers)s; %(cluster)s takes %(most)s at most'
  now:
  - '%(num)s joker; a letter cluster takes %(most)s at most'
  - '%(num)s jokers; a letter cluster takes %(most)s at most'
  parts:
    jokers:
    - '%(num)s joker'
    - '%(num)s jokers'
    cluster: a letter cluster
- was: '%(cards)s; %(cluster)s has exactly %(size)s'
  now:
  - '%(num)s card; a letter cluster has exactly %(sizes)s'
  - '%(num)s cards; a letter cluster has exactly %(sizes)s'
  parts:
    cards:
    - '%(num)s card'
    - '%(num)s cards'
    cluster: a letter cluster
  placeholders:
    size: '%(sizes)s'
- was: '%(cluster)s cannot be made of these cards'
  now: a letter cluster cannot be made of these cards
  parts:
    cluster: a letter cluster
- was: '%(jokers)s; %(cluster)s takes %(most)s at most'
  now:
  - '%(num)s joker; a digit cluster takes %(most)s at most'
  - '%(num)s jokers; a digit cluster takes %(most)s at most'
  parts:
    jokers:
    - '%(num)s joker'
    - '%(num)s jokers'
    cluster: a digit cluster
- was: '%(cards)s; %(cluster)s has exactly %(size)s'
  now:
  - '%(num)s card; a digit cluster has exactly %(sizes)s'
  - '%(num)s cards; a digit cluster has exactly %(sizes)s'
  parts:
    cards:
    - '%(num)s card'
    - '%(num)s cards'
    cluster: a digit cluster
  placeholders:
    size: '%(sizes)s'
- was: '%(cluster)s cannot be made of these cards'
  now: a digit cluster cannot be made of these cards
  parts:
    cluster: a digit cluster
- was: '%(cards)s; %(cluster)s has exactly %(size)s'
  now:
  - '%(num)s card; a joker cluster has exactly %(sizes)s'
  - '%(num)s cards; a joker cluster has exactly %(sizes)s'
  parts:
    cards:
    - '%(num)s card'
    - '%(num)s cards'
    cluster: a joker cluster
  placeholders:
    size: '%(sizes)s'
- was: '%(cluster)s cannot be made of these cards'
  now: a joker cluster cannot be made of these cards
  parts:
    cluster: a joker cluster
untrue: []
