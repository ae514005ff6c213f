# What is particular to version 1.1. `Release` in ../releases.py explains the keys.
digests:
  export-note.txt.jinja: f9170698099aeee9
  index.css: 59f7f57e7ec014af
  index.html.jinja: 9707166813f6b0e0
  index.js: 50810b56858279e2
  leaflet.md.jinja: f6548b2edb87641d
  locales/de.po: 45ba561e653b4fda
  page.css: 39689ef3004cb8f9
  printing-guide.html.jinja: dfafab6188d2895f
  printing-steps.html.jinja: 49fe054adee8e0ee
  rulebook.html.jinja: c9805dd5b3a9801a
  rulebook.md.jinja: ff063a3da29a976b
  rules.md.jinja: 732e4beebd6b61d8
  shops/gamecrafter.yaml: 6d1e20e1a4dd24f3
  shops/makeplayingcards.yaml: 26ca2a5d4a3cb3d2
  shops/meinspiel.yaml: 5fcda7215da74005
  themes/color.yaml: d24319b12690075f
  themes/light.yaml: e9b858435b9b2eef
  themes/low-ink.yaml: a4ce0aa9e0bc266e
  themes/mono.yaml: 622b625b91971932
renamed:
- was:
  - '%(num)s planet of one letter'
  - '%(num)s planets of one letter'
  now:
  - '%(num)s planet with the same letter'
  - '%(num)s planets with the same letter'
- was:
  - '%(num)s planet of one digit'
  - '%(num)s planets of one digit'
  now:
  - '%(num)s planet with the same digit'
  - '%(num)s planets with the same digit'
- was: It is an expansion rule to the card game **%(game)s**.
  now: The original is an expansion rule for the card game **%(game)s**.
- was: The board comes in two sizes. On the large one, planets will lie in their sectors. On the small one, lay
    them beside it.
  now: 'The small board holds only the ships: lay the planets beside it.'
- was: If you have a cluster on the table, from this turn or an earlier one, you may also **exchange** jokers in
    clusters for cards from your hand.
  now: Once you have laid a cluster, you may also **exchange** jokers in clusters for cards from your hand.
- was: The hand limit counts only when you clean up. If you hold too many cards then, you **must** lay clusters
    of your choice until you are within the limit or hold no cluster. Still too many? Put cards of your choice under
    the pile, but only down to the limit.
  now: Before surplus cards go back, you **must** lay clusters of your choice until you are within the hand limit
    or hold no cluster. Still too many? Put cards of your choice under the pile, but only down to the limit.
- was: You may exchange in your own clusters as well, and as often as you like.
  now: As we read it, that includes your own clusters. You may exchange as often as you like.
- was: '“Higher-valued” means that the cluster **rises to a better order** and stays in its **family**: one letter,
    one digit, or jokers only. Take one joker or several at once, and put in one card for each, which may be another
    joker. The cluster’s owner keeps it and scores its new order. You may use the jokers at once.'
  now: '“Higher-valued” is not about digits: the cluster must **rise to a better order** and stay in its **family**
    (same letter, same digit, or jokers only). Swap one or several jokers of your choice, each for one card, even
    for another joker. The cluster’s owner keeps it and scores its new order. You may use the jokers right away.'
- was: Where an order just says “joker” or “mixed”, every kind of joker will do.
  now: “Joker” means any kind of joker, and so does “mixed”.
- was:
  - Use one deck for every %(fewer)s to %(num)s player.
  - Use one deck for every %(fewer)s to %(num)s players.
  now:
  - One deck is enough for %(fewer)s to %(num)s player, or fewer.
  - One deck is enough for %(fewer)s to %(num)s players, or fewer.
- was:
  - '**Clean up.** All undiscovered planets go under the pile. Keep at most %(num)s card, hidden from the others:
    that is the **hand limit**. Surplus cards that you cannot lay go under the pile too. Then shuffle it.'
  - '**Clean up.** All undiscovered planets go under the pile. Keep at most %(num)s cards, hidden from the others:
    that is the **hand limit**. Surplus cards that you cannot lay go under the pile too. Then shuffle it.'
  now:
  - '**Clean up.** All undiscovered planets go under the pile. Keep at most %(num)s card, hidden from the others:
    that is the **hand limit**. Surplus cards go under the pile too, but only if you cannot lay them. Then shuffle
    the pile.'
  - '**Clean up.** All undiscovered planets go under the pile. Keep at most %(num)s cards, hidden from the others:
    that is the **hand limit**. Surplus cards go under the pile too, but only if you cannot lay them. Then shuffle
    the pile.'
- was: '**Exchange:** replace jokers of a cluster so that it rises to a better order of its family. You get the
    jokers; its owner keeps the points.'
  now: An **exchange** must raise the cluster within its family. Its owner keeps the points.
- was: '**Lay** clusters. With one on the table, you may exchange jokers so that a cluster rises.'
  now: '**Lay** clusters. With one on the table, you may exchange jokers.'
- was:
  - '**Keep** %(num)s card at most: lay before you return any. Always shuffle undiscovered planets back into the
    pile.'
  - '**Keep** %(num)s cards at most: lay before you return any. Always shuffle undiscovered planets back into the
    pile.'
  now:
  - '**Clean up:** keep %(num)s card at most. Lay clusters first, then put the rest and all undiscovered planets
    under the pile. Shuffle.'
  - '**Clean up:** keep %(num)s cards at most. Lay clusters first, then put the rest and all undiscovered planets
    under the pile. Shuffle.'
- was: The empire has fallen. Send out your ships, rediscover its planets and lay them out in clusters before your
    rivals do.
  now: The empire has fallen. Send out your ships, discover the lost planets and lay them out in clusters before
    your rivals do.
- was:
  - You are more than %(num)s player
  - You are more than %(num)s players
  now:
  - More than %(num)s player?
  - More than %(num)s players?
- was: 'Or let this command make a sheet that measures the shift, so that a build can undo it:'
  now: 'If it still shifts the backs, this command makes a sheet that measures the shift:'
untrue: []
