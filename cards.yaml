# yaml-language-server: $schema=cards.schema.json
#
# The whole game. Cards, board and rulebook are made from this file, so edit it and run `ashes build`.
# `ashes check` tells you which line is no longer true. Lengths are millimeters, or end in cm or in.
# A plain text is English. Any title, name, text, rank, house rule or caption may be given by language:
#   name: {de: Neue Erde, en: New Earth}
# Put quotes around a text that holds a comma, a colon or a #:  {de: "Erde, neu", en: "Earth, new"}
# Other languages get these texts from their catalogs in templates/locales/.
format: 1  # written by seventh-ashes 1.5

title: The 7th Ashes of Empire
# The credits describe the original. Under another title, the game says that it is an edition of that one.
credits:
  # title: The 7th Ashes of Empire  # the original's; it is this one as long as the authors are these
  # edited_by: [Your name]          # who made this edition
  authors: [Frank Pukrop, Harald Topf]
  graphics: Klaus Großpietsch
  publisher: CSPP, Bonn
  year: 2001
  based_on: The Ashes of Empire  # optional

seed: 7  # another number paints other pictures

# ---- Rules ----------------------------------------------------------------------------------------

# With another turn, scoring table or deck, the game is printed as a variant.
turn:
  ships: 7       # placed on sectors before the cards are seen
  draw: 7        # cards turned up; the game ends when the pile has fewer
  hand_limit: 7  # cards kept at the end of a turn
  cut: 7         # the next player cuts at least this many

rulings:
  players_per_deck: 4  # more players shuffle in another deck
  stall_rounds: 5      # the game also ends after this many rounds in which nothing happens

# Up to 20 rules of your own, of 1,000 letters each. The rulebook and the leaflet print them, and say that
# they come first. The reference card points to them. The engine does not play by them.
# house_rules:
#   - de: Die älteste Person beginnt.
#     en: The oldest player begins.

# Up to 10 chapters of your own, of 10,000 letters each. After a |, they and house rules take paragraphs, lists and
# **bold**, and a backslash ends a line. All else prints as you type it.
# chapters:
#   - title: {de: Vorwort, en: Foreword}
#     place: front  # right after the cover; without this, before the credits
#     text:
#       de: |
#         Wir haben **zwei** Dinge geändert:
#
#         - die Namen
#         - die Bilder
#
#         Viel Spaß!\
#         Dein Name
#       en: |
#         We changed **two** things:
#
#         - the names
#         - the pictures
#
#         Have fun!\
#         Your name

# The scoring table. The rulebook calls a meld a "cluster". A set of cards is a meld if it matches a pattern
# exactly; if it matches several, it scores the most points. An exchange must reach a lower order number.
#
# A pattern is either  planets: N, same: letter or digit,  with any_jokers: N if it takes jokers,
# or jokers alone:     any mix of shuttles, orbits, true_jokers and any_jokers.
melds:
  - order: 1
    points: 7
    patterns:
      - {planets: 4, same: letter}
      - {shuttles: 3, orbits: 3}
  - order: 2
    points: 6
    patterns:
      - {planets: 3, same: letter, any_jokers: 1}
  - order: 3
    points: 5
    patterns:
      - {true_jokers: 6}
  - order: 4
    points: 4
    patterns:
      - {planets: 6, same: digit}
  - order: 5
    points: 3
    patterns:
      - {planets: 5, same: digit, any_jokers: 1}
  - order: 6
    points: 2
    patterns:
      - {planets: 4, same: digit, any_jokers: 2}
  - order: 7
    points: 1
    patterns:
      - {any_jokers: 6}

# Solo play: points minus turns taken. The steps are set from games of bots; see docs/rules.md.
solo_ranks:
  - {name: Cadet, at_least: 19}
  - {name: Navigator, at_least: 38}
  - {name: Captain, at_least: 52}
  - {name: Admiral, at_least: 59}
  - {name: Emperor, at_least: 67}

# ---- Examples -------------------------------------------------------------------------------------

# Printed in the rulebook. Type the points that you expect: the engine must agree, or nothing is built.
# Every pattern above needs an example. A card is a planet's id, or shuttle, orbit or joker (a true joker).
# The first of a pattern stands in the scoring table, and the others follow it. So does any with a caption,
# which has up to 200 letters:
#   - cards: [A1, B1, C1, D1, E1, F1]
#     points: 4
#     caption: {de: Lauter Einsen, en: All ones}
examples:
  - cards: [A1, A2, A3, A4]
    points: 7
  - cards: [shuttle, shuttle, shuttle, orbit, orbit, orbit]
    points: 7
  - cards: [G1, G2, G4, joker]
    points: 6
  - cards: [joker, joker, joker, joker, joker, joker]
    points: 5
  - cards: [B3, C3, E3, F3, H3, K3]
    points: 4
  - cards: [B1, D1, F1, I1, K1, shuttle]
    points: 3
  - cards: [C2, D2, H2, I2, orbit, joker]
    points: 2
  - cards: [shuttle, shuttle, orbit, joker, joker, joker]
    points: 1

  # Near misses. The rulebook prints the engine's reason beside each.
  - cards: [D1, D2, joker, orbit]
    points: 0
  - cards: [A4, B4, E4, G4, I4]
    points: 0
  - cards: [E1, F2, G3, H4]
    points: 0

# Played through by the engine, and drawn in the rulebook from what happens. Each of the three is optional.
worked_examples:
  turn:
    hand: [C1, C3, E2, K2]           # before the turn
    ships: [A, B, C, C, D, F, G]     # one letter for each ship
    drawn: [C4, F2, shuttle, H4, B2, F3, I1]
    discover: [B2, C4, F2]           # F has one ship for two planets, so this is a choice
    lay:
      - [C1, C3, C4, shuttle]
    discard: []
    expect:
      returned: [F3, H4, I1]
      hand: [B2, E2, F2, K2]
      points: 6

  exchanges:
    - meld: [H1, H2, H3, orbit]
      give: [H4]
      take: [orbit]
      legal: true
      points: 7                      # what the meld scores afterward
    - meld: [joker, joker, joker, joker, joker, shuttle]
      give: [joker]                  # a joker for a joker
      take: [shuttle]
      legal: true
      points: 5
    - meld: [K1, K3, K4, shuttle]
      give: [joker]
      take: [shuttle]
      legal: false
      points: 6

  final_scoring:                     # one player's cards at the end
    melds:
      - [E1, E2, E3, E4]
      - [A3, B3, D3, G3, I3, joker]
    hand: [F1, F4, orbit]
    points: 10

# ---- Material -------------------------------------------------------------------------------------

board:
  width: 700
  height: 500
  rows:  # top, middle, bottom; the pile and the scoring table lie between the middle row's sectors
    - [C, D, E, F]
    - [A, B]
    - [K, I, H, G]

box:
  sleeves: false  # true makes the box wider and taller as well
  # stack_height: 18  # one finished deck as you measured it, in its sleeves if it has them; else it is estimated

# Your own art, relative to this file. Each is optional, and cropped to fill its place. To say which part is kept,
# write  {file: pictures/back.jpg, keep: whole}  with top, bottom, left, right, center or whole.
# pictures:
#   back: pictures/back.jpg    # the whole back of the cards
#   cover: pictures/cover.jpg  # behind the title of rulebook, leaflet and box
#   board: pictures/sky.jpg    # behind the sectors

# TrueType files, relative to this file. Each is optional.
# fonts:
#   fallback: [fonts/ipaexg.ttf]  # for the letters that the other fonts lack, such as Japanese
#   display: fonts/MyHeadings.ttf
#   text: fonts/MyText.ttf
#   bold: fonts/MyText-Bold.ttf

# A color needs its quotes. Emblems: triangle, ring, diamond, crescent, cross, hexagon, bolt, chevrons,
# hourglass, trefoil, drop, frame.
sectors:
  - {letter: A, color: "#ff5f57", emblem: triangle}
  - {letter: B, color: "#4f9dff", emblem: ring}
  - {letter: C, color: "#ffe14d", emblem: diamond}
  - {letter: D, color: "#c19dff", emblem: crescent}
  - {letter: E, color: "#3ecf72", emblem: cross}
  - {letter: F, color: "#ff9838", emblem: hexagon}
  - {letter: G, color: "#52e3ee", emblem: bolt}
  - {letter: H, color: "#ff7ac8", emblem: chevrons}
  - {letter: I, color: "#b9ea4a", emblem: hourglass}
  - {letter: K, color: "#c9cdd8", emblem: trefoil}

# ---- Cards ----------------------------------------------------------------------------------------

# id:    the sector's letter and a digit
# name:  has no effect on play; one for all languages, or {de: Neue Erde, en: New Earth}
# look:  ocean, gas, ringed, cratered, ice, lava, desert, city, jungle or storm
# image: optional; your own JPEG, PNG, WebP, AVIF or TIFF, relative to this file, in place of the painted picture;
#        or {file: pictures/portrait.jpg, keep: top}
# text:  optional; a line of flavor, up to about 100 letters
planets:
  - id: A1
    name: Altair
    look: ocean
  - id: A2
    name: Antares
    look: lava
  - id: A3
    name: Aldebaran
    look: ringed
  - id: A4
    name: Arcturus
    look: city

  - id: B1
    name: Bellatrix
    look: city
  - id: B2
    name: Betelgeuse
    look: ringed
  - id: B3
    name: Botein
    look: storm
  - id: B4
    name: Bharani
    look: ice

  - id: C1
    name: Capella
    look: ice
  - id: C2
    name: Canopus
    look: storm
  - id: C3
    name: Castor
    look: desert
  - id: C4
    name: Caph
    look: gas

  - id: D1
    name: Deneb
    look: gas
  - id: D2
    name: Dubhe
    look: desert
  - id: D3
    name: Diphda
    look: cratered
  - id: D4
    name: Dabih
    look: jungle

  - id: E1
    name: Electra
    look: jungle
  - id: E2
    name: Enif
    look: cratered
  - id: E3
    name: Eltanin
    look: ocean
  - id: E4
    name: Elnath
    look: lava

  - id: F1
    name: Fomalhaut
    look: lava
  - id: F2
    name: Furud
    look: ocean
  - id: F3
    name: Fawaris
    look: city
  - id: F4
    name: Fulu
    look: ringed

  - id: G1
    name: Gacrux
    look: ringed
  - id: G2
    name: Gienah
    look: city
  - id: G3
    name: Gomeisa
    look: ice
  - id: G4
    name: Gemma
    look: storm

  - id: H1
    name: Hadar
    look: storm
  - id: H2
    name: Hamal
    look: ice
  - id: H3
    name: Homam
    look: gas
  - id: H4
    name: Heze
    look: desert

  - id: I1
    name: Izar
    look: desert
  - id: I2
    name: Imai
    look: gas
  - id: I3
    name: Intercrus
    look: jungle
  - id: I4
    name: Iklil
    look: cratered

  - id: K1
    name: Kochab
    look: cratered
  - id: K2
    name: Keid
    look: jungle
  - id: K3
    name: Kitalpha
    look: lava
  - id: K4
    name: Kornephoros
    look: ocean

# kind:  shuttle, orbit, or joker for a true joker
# name:  plain if our German knows it; a new one as {de: Falke, en: Falcon}
# look:  comet, black-hole, pulsar, supernova, nebula, wormhole, galaxy, binary-star or eclipse
# image, text: optional, as for planets
jokers:
  - id: shuttle-1
    kind: shuttle
    name: Kestrel
  - id: shuttle-2
    kind: shuttle
    name: Albatross
  - id: shuttle-3
    kind: shuttle
    name: Swift

  - id: orbit-1
    kind: orbit
    name: Low Orbit
  - id: orbit-2
    kind: orbit
    name: Polar Orbit
  - id: orbit-3
    kind: orbit
    name: Transfer Orbit

  - id: joker-1
    kind: joker
    name: Comet
    look: comet
  - id: joker-2
    kind: joker
    name: Black Hole
    look: black-hole
  - id: joker-3
    kind: joker
    name: Pulsar
    look: pulsar
  - id: joker-4
    kind: joker
    name: Supernova
    look: supernova
  - id: joker-5
    kind: joker
    name: Nebula
    look: nebula
  - id: joker-6
    kind: joker
    name: Wormhole
    look: wormhole
  - id: joker-7
    kind: joker
    name: Galaxy
    look: galaxy
  - id: joker-8
    kind: joker
    name: Binary Star
    look: binary-star
  - id: joker-9
    kind: joker
    name: Eclipse
    look: eclipse
