# Version 1.4, as tools/release.py has recorded it. `Release` in ../releases.py explains the keys.
templates:
  back-offset.js: 4180e769e9
  export-note.txt.jinja: 110b773e1b
  fonts/IBMPlexSans-OFL.txt: ac3e44e03b
  fonts/IBMPlexSans-Regular.ttf: 41919c1ba9
  fonts/IBMPlexSans-SemiBold.ttf: f773914ca7
  fonts/Tektur-OFL.txt: 6b91c2dcb7
  fonts/Tektur-SemiBold.ttf: e20c02b52d
  index.css: 237a401254
  index.html.jinja: 8872d7eb48
  index.js: fc89a936ac
  leaflet.md.jinja: c8d74677a8
  locales/de.po: 5d1ec211aa
  page.css: d0e409e05c
  printing-files.html.jinja: 903afebab1
  printing-guide.html.jinja: 98d45443d5
  printing-help.html.jinja: 82a14f0c98
  printing-steps.html.jinja: 4265385a81
  rulebook.html.jinja: 1b145a9f6f
  rulebook.md.jinja: d5bca99d5d
  shared-rules.md.jinja: 34d5d745fb
  shops/gamecrafter.yaml: 65d4a7bfba
  shops/makeplayingcards.yaml: c9fbed3c2a
  shops/meinspiel.yaml: 6f3c9321a3
  themes/color.yaml: 127e9893ed
  themes/light.yaml: ea7f144c95
  themes/low-ink.yaml: 33652d0f4e
  themes/mono.yaml: a4768efd6f
edits:
- was:
    english: '**Place the ship.** Put the %(num)s ship on any sector.'
    plural: '**Place the ships.** Spread all %(num)s over the sectors as you like, any number in each.'
  now:
    english: '**Place the ship.** Put the %(num)s ship on any sector. More than %(most)s in one gain nothing.'
    plural: '**Place the ships.** Spread all %(num)s over the sectors as you like. More than %(most)s
      in one gain nothing.'
- was:
    english: '**Discover planets.** For each ship, you must take one planet from its sector, if one is
      left. You choose which. Keep your hand hidden.'
  now:
    english: '**Discover planets.** For each ship, you must take one planet from its sector, if one is
      left. With more planets than ships, you choose. Keep your hand hidden.'
- was:
    english: '**Lay clusters.** You may lay any number from your hand, face up in front of you.'
  now:
    english: '**Lay clusters.** You may lay any whole clusters face up in front of you.'
- was:
    english: Shuffle discards and undiscovered planets into the pile, and pass the ships on.
  now:
    english: Return discards and undiscovered planets, shuffle the whole pile, and pass the ships on.
- was:
    english: 'You already held %(planets)s, so you can lay:'
  now:
    english: 'You already held %(planets)s. With %(num)s card, you must lay:'
    plural: 'You already held %(planets)s. With %(num)s cards, you must lay:'
- was:
    english: Only these sets count, with exactly this many cards. The pictures are examples.
  now:
    english: Only these sets count, with no card more or less. The pictures are examples.
- was:
    english: “Joker” and “mixed” mean any kind of joker.
  now:
    english: Shuttles, Orbits and true jokers are all jokers.
- was:
    english: A cluster scores the most points that it can; its order is just its rank. Once laid, it never
      grows or breaks up.
  now:
    english: If a cluster fits two rows, the higher score counts. Once laid, it never grows or breaks
      up.
- was:
    english: 'In step 4, once you have a cluster on the table, you may replace one or more jokers in any
      cluster, yours or another player’s. For each, put in one card from your hand: a planet or another
      joker.'
  now:
    english: In step 4, once you have laid a cluster, you may exchange as often as you like. Replace one
      or more jokers in anyone’s cluster, each with a planet or joker from your hand.
- was:
    english: Its owner keeps it and scores the new points. The jokers go to your hand, and you may use
      them at once.
  now:
    english: It stays where it is, and scores for its owner. You take the jokers, and may use them at
      once.
- was:
    english: '**%(num)s planet card**, with a letter (%(letters)s) and a digit (%(digits)s).'
    plural: '**%(num)s planet cards.** Each has a letter (%(letters)s) and a digit (%(digits)s).'
  now:
    english: '**%(num)s planet card**, with a letter (%(letters)s) and a digit (%(digits)s). Color and
      emblem repeat the letter.'
    plural: '**%(num)s planet cards.** Each has a letter (%(letters)s) and a digit (%(digits)s). Color
      and emblem repeat the letter.'
- was:
    english: '**The board**, with a **sector** for each letter.'
  now:
    english: '**The board**, large or small, with a **sector** for each letter.'
- was:
    english: '**Spread out.** With a full pile, one ship in sector %(letter)s finds a planet about %(first)s%%
      of the time, and a second one there %(second)s%%.'
  now:
    english: '**Spread out.** With a full pile, the first ship in a sector such as %(letter)s finds a
      planet about %(first)s%% of the time, and the second %(second)s%%.'
- was:
    english: The game also ends after %(num)s full round in which nobody lays or exchanges and the pile
      does not shrink.
    plural: The game also ends after %(num)s full rounds in a row in which nobody lays or exchanges and
      the pile does not shrink.
  now:
    english: The game also ends after %(num)s full round in which nobody lays a cluster or exchanges a
      joker, and the pile does not shrink.
    plural: The game also ends after %(num)s full rounds in a row in which nobody lays a cluster or exchanges
      a joker, and the pile does not shrink.
- was:
    english: The original is an expansion rule for the card game **%(game)s**.
  now:
    english: The original is an expansion rule for the card game **%(game)s**. You do not need that game
      to play.
- was:
    english: Play goes clockwise, with one set of ships. Discovering is compulsory. With too many cards
      you must lay before you discard. Nobody cuts before the first turn, or a pile that is too small.
  now:
    english: Play goes clockwise, with one set of ships. Discovering is compulsory. With too many cards
      you must lay clusters, and you choose which. Only then do you discard, and only down to the limit.
      There is no cut before the first turn, or if the pile is too small.
- was:
    english: The original asks for “higher-valued” cards; the two conditions are our reading. Your own
      clusters count too, even one just laid. The owner scores, and the jokers can be used at once.
  now:
    english: The original asks for “higher-valued” cards; the two conditions are our reading. You may
      exchange as often as you like, also a joker for a joker. Your own clusters count too, even one just
      laid. The owner scores, and the jokers can be used at once.
- was:
    english: The original takes a deck for every %(fewer)s to %(num)s player. When to add one and how
      to use it, the solo result and the tips are ours.
    plural: The original takes a deck for every %(fewer)s to %(num)s players. When to add one and how
      to use it, the solo result and the tips are ours.
  now:
    english: The original takes a deck for every %(fewer)s to %(num)s player. We say when a further deck
      is added, and that all form one pile. The solo result and the tips are ours too.
    plural: The original takes a deck for every %(fewer)s to %(num)s players. We say when a further deck
      is added, and that all form one pile. The solo result and the tips are ours too.
- was:
    english: 'Lay out the board overleaf: it has a **sector** for each letter. You all share %(num)s **ship**;
      a coin will do.'
    plural: 'Lay out the board overleaf: it has a **sector** for each letter. You all share %(num)s **ships**;
      coins will do.'
  now:
    english: 'Lay out this leaflet’s board: it has a **sector** for each letter. You all share %(num)s
      **ship**; a coin will do.'
    plural: 'Lay out this leaflet’s board: it has a **sector** for each letter. You all share %(num)s
      **ships**; coins will do.'
- was:
    english: The full rulebook adds solo play, larger groups and what to do if a game gets stuck.
  now:
    english: The rulebook adds solo play, larger groups and stuck games.
- was:
    english: '**Lay** clusters. With one on the table, you may exchange jokers.'
  now:
    english: '**Lay** clusters. Once you’ve laid one, exchange as often as you like.'
- was:
    english: '**Clean up.** Over %(num)s card? Lay if you can, then discard down to %(num)s. Shuffle discards
      and undiscovered planets into the pile.'
    plural: '**Clean up.** Over %(num)s cards? Lay if you can, then discard down to %(num)s. Shuffle discards
      and undiscovered planets into the pile.'
  now:
    english: '**Clean up.** Over %(num)s in hand? You must lay clusters; if you cannot, discard down to
      %(num)s. Shuffle the pile, with discards and undiscovered planets.'
    plural: '**Clean up.** Over %(num)s in hand? You must lay clusters; if you cannot, discard down to
      %(num)s. Shuffle the pile, with discards and undiscovered planets.'
- was:
    english: '**The end:** when the pile has fewer than %(num)s card. The most points in clusters win.'
    plural: '**The end:** when the pile has fewer than %(num)s cards. The most points in clusters win.'
  now:
    english: '**The end:** if the pile has fewer than %(num)s card after cleaning up. Whoever has the
      most points wins.'
    plural: '**The end:** if the pile has fewer than %(num)s cards after cleaning up. Whoever has the
      most points wins.'
- was:
    english: '**Exchange:** swap hand cards for jokers in any cluster. It must gain points and keep its
      type (letter, digit, jokers only). Its owner scores it.'
  now:
    english: '**Exchange:** take jokers from anyone’s cluster, and replace each from your hand. The cluster
      must gain points and keep its type (letter, digit, jokers only). Its owner scores it.'
- was:
    english: '**Exchange:** swap hand cards for jokers in any cluster. It must get a lower order number
      and keep its type (letter, digit, jokers only). Its owner scores it.'
  now:
    english: '**Exchange:** take jokers from anyone’s cluster, and replace each from your hand. The cluster
      must get a lower order number and keep its type (letter, digit, jokers only). Its owner scores it.'
- was:
    english: It settles some open questions, listed in the rulebook under “%(chapter)s”.
  now:
    english: It settles some open questions.
  parts:
    chapter:
      english: What this edition decided
- was:
    english: '**Turn up** %(num)s card. Jokers go to your hand.'
    plural: '**Turn up** %(num)s cards. Jokers go to your hand.'
  now:
    english: '**Turn up** %(num)s card. Take any jokers.'
    plural: '**Turn up** %(num)s cards. Take any jokers.'
- was:
    english: '**Discover** one planet per ship in its sector.'
  now:
    english: '**Discover:** for each ship, take one planet from its sector.'
- was:
    english: '%(num)s joker'
    plural: '%(num)s jokers'
  now:
    english: Joker
  placeholders:
    num: ''
- was:
    english: The empire lies in ashes. Place your ships before you see the cards, discover lost planets
      and collect them in clusters. The most points win.
  now:
    english: The empire lies in ashes. Place your ships before you see the cards, discover lost planets
      and collect them in clusters. Who will score the most?
messages: >
  00f41f3128 01c348c9d5 01f0648bf0 025c812e49 026ba60afb 027c0b9d37 030b745c01 03321160a7 03d3617f5a 042bb43ba4
  0549cb9e2c 05ad670e66 05c3ffe579 06eb256a41 071f4ffe20 072758b289 07ca0e029f 08f6040df9 0992bb220a 0a1759f202
  0ad23f743a 0b30460b32 0bebe1af50 0c2f1d158e 0c6df4aba2 0c87da8832 0cfb97a311 0db49861b7 0e3384f963 0f2d87bb16
  0fb1b7a461 11c7694cd4 12e38b0939 12fbcaaf9f 1328136510 13c881dfce 1492713221 15a64b9048 1602363f34 16c98c4b83
  172ebfe8cf 179c095549 17be3ed258 17c8d38d69 1814396c53 18325243f2 18bceabc3e 19da07b58f 1a42f3ab3f 1c22c28dd1
  1e06bf04ce 1e642d58a9 1ed467b525 1f0f6c87cb 1f9a8ea2db 1fe5965de8 2168583f00 2274d74eb0 22bf8012ef 22d54fdfb5
  232779cc69 243bbbd591 244b846047 245be7e5cf 2594425dbc 25a09b7b78 25bca04382 25c6f3f983 25f3d9d2af 26c7820a61
  26e08189a8 271a97d41b 29303364d4 29468bcaf5 29b3057d5b 29cd1a7ee0 2a95f11f60 2ae74ebeae 2af1f1fbf6 2c224ab4c6
  2c4b51d213 2c59da5912 2ca58c7d1a 2cbd7717ec 2d23163b31 2e4aac120c 2efbeb7ea2 2fa692a36b 303fc016c5 30bac7e863
  30da04479b 310719b64d 312a5690c7 3192e9a889 32c0190d8d 3319ab21d2 33a22b47ef 3400924ce0 3417bee883 346b8b9e4d
  346c1c8019 34a9b9b76f 36a90dbc3d 36db2602e5 36f24b16c0 37af764bab 397e1a9a7e 3a1e3d46f3 3b479b8fec 3b7e4834d2
  3bd2560180 3ca9e13bf7 3e5cb3c860 3fdd57b9b0 418ddbec48 419a513df4 41f92a8be7 42cd336a50 438926d06f 43c878beef
  443c1e7046 445a6f4ee1 44ae96a258 45ff8c6aef 4678f93c3a 476e53e86b 47e76181cf 48f160ba97 4ac7f6784e 4ad2a01e75
  4b35f3ab97 4b4ecb0d7b 4b58289454 4bbec3822d 4c06b6cc7d 4d375a97e9 4da8da6580 4de1f88f5b 4e9a878833 4f2c93da07
  4fa72999a2 5147055de8 514b046509 51ab13dc9f 52092d7da8 5273685334 5332fbf3f0 53dfd62577 540798777d 5431a52c9f
  548fbf22af 54a660dfb2 563983e495 568bbb90fd 56bcf9343b 57f4796e79 582bf72933 58306fd1c8 5843ab917a 5868328acb
  5967f6414c 599a89cc92 5a97ed1b7f 5aa5134cce 5abefce397 5c47ce26e6 5c5353d27f 5d3c5a22f1 5dab810370 5ddd2f4567
  5ece96f09f 603e363ebe 60406026cd 6159dd1c96 616c5d5e8c 6278da5931 634104b52a 644c17f6ca 65ca7248c3 666240388f
  66839b9288 66b3dc2b0e 679e135a79 6847b6d88c 685159bc92 6874e00c97 69679373c7 69a1546e1e 6be97a18f0 6ca10ccc71
  6d11f697c7 6d368b6cdb 6dc6d2450b 6df4d07a12 6e05b9fc42 6e0906690b 6e31aee1b1 6ec1d90e05 6fe6579ef9 7064968741
  71fbfdc189 7234524765 7348c65fbf 745e9af75a 745f43c4ff 74ac4faddf 7503406887 7727f89f3c 77494e4df5 77a516a9c3
  77f8a947e9 780756df2f 794cf8d3c3 7959201b33 798e31609d 79b5aafc5a 7a0e573b13 7a502452de 7c89569cc6 7d72cb0020
  7d9849672b 7d9889ff14 7e9cccbcfe 7f1236963f 7f6f3dd834 7fb9faeb4b 8041329437 81315fb910 815d79c073 82ad134d65
  82fe2017ab 8300f352b9 833178dda4 83fb260063 8442e96967 84d063d176 84fc486e7a 857e27ebce 85dbf0fed1 86e1e42d76
  8709a68aed 8788fbcb72 88534cec7c 88b48f3e3a 88e91ce6e9 899740d395 89fad56919 8a14562462 8a76965259 8ba3d1bbce
  8cc1791c93 8cec20aaf5 8d48ac5d57 8d6b950c90 8d71b7475a 8d7e62a341 8e5f45ced4 8e7ebb9209 8f0dfbcefe 8f5902f655
  8fcef269a4 908a94bdd4 90904da3e1 90aae55e9f 9184d7acb7 9194700e78 924fe7471a 92918974dc 92b83edc9e 95702b8b83
  959bf50f41 96f18f7cac 9747bc8fb2 9791de1544 97eb9eeef4 982fbb22b5 98ae9225cb 9957c3db00 99c04fb714 99efe2dbf6
  9a43cbbcd5 9a83cbe28b 9b4db81f2a 9b5c4e2345 9bbfb96f5f 9c49c75041 9c7ab44b29 9cb4ae1e49 9cdde2fe21 9de97fb7ac
  9e14e9aba7 9e6f1697d0 9e9c60d761 9f900268ba a09cfe06cb a0d3295491 a1435abb62 a15db301b6 a184e414a3 a2835dc53e
  a3c552afd5 a4698faec5 a4a8deeb06 a570cbbc7a a691af27a7 a76199128e a7b16ba119 a8aeb1588e a965cba432 a9ccd28853
  ab515461a8 ac1c0af95a acb8c278a0 acd079adef ad6df05567 adf5d4f87b ae0b7ee1dd ae7f6f75b3 ae9d0154ad af4a3534e6
  afabfec1c1 afd1c43089 afdafbd3bc b0c7793e5f b14f70fde6 b16cbfd6eb b18c010a11 b198cdc989 b1c6b116f4 b1c93cddb9
  b238c41cae b270f4a559 b27610cd77 b2d5af686b b3c97c9ca4 b4b106fe71 b53b164190 b59e33dfce b5b5d84873 b5c390b217
  b63ee2317d b6eb5cfba6 b8107cfb99 b888d50868 b939eb3d1c b9a33588bc ba06d4fa38 ba4bc13738 ba7e12bef9 ba8403e5e6
  bad81cd285 bb73b1ace0 bb8f97002b bc27894838 bd21421553 be63a9bca8 be702069c4 bebf618a4f c051a58a88 c076c8c50f
  c0acdfb0e4 c0acf18373 c0ec1fb4f0 c12e534663 c1a9d86f00 c1bdc50c60 c241b49196 c2836c856b c34ef92f2a c3f36eda28
  c4a564f7cd c4d52a7362 c56a0ef5f4 c68fd75279 c7a90357df c7b43133b5 c9ea992498 ca112dd3cd ca47109d9d cad29103e3
  cb096b3cec cb593ffb55 cc2a492ecf cc7f374fea cc89e5c4c3 cca0082d9e ccb6824e16 cd083f2aaa cd0d3dc42e ce3c082e32
  cee407592e cf19b6984e d03546871c d088d644da d133dbc36a d18d5d6d81 d1e527baf6 d576cda398 d5cef7889b d5d9a0f631
  d6b4763bba d6f6580a6e d72065b115 d77683a53c d7aaf168ac d7dc41854a d7f39c07af d838e98108 d87ba36a5f d8da186ca7
  d92a26cfdf da08c5b6c5 db43c578b1 db97e83dad dbb1e21174 dbb212e2b7 dbbaf07abf dc81b04d76 dcec8d5055 dd129fe0f7
  de9ead3295 df5eaf2d07 e0b5fc19d2 e0c53249db e1e3bf52a5 e2677c5c21 e314b1ad81 e39d0daee8 e43b1f732e e5213e214a
  e58c5f82ad e7515c87e9 e7bb5cceb3 e7fd1825ff e7fec6996a e8231f6d97 e89fd86fb6 e8a510de29 e97fc6b3ac e9a5344754
  ea05c266e1 ea11bd7af9 ea638c33ff ead419ebe7 eb6f4174a3 ebadcd9c1d ebd1141694 ec220db25c ecac6c2321 ece31e1570
  ed139ee8d4 ed475f6ec8 edf05bf844 ee7e83eee4 eed3dcce5c ef3d32e94d f0824e9905 f0dec241cb f22b203095 f231e04495
  f23435210b f2679ce8a4 f2a701d97a f3b1d50c00 f43d124d69 f4bc18f11a f4d97680e8 f50f6dd2a9 f53138c4fa f5a764ec55
  f5e0f1eff7 f8453260ca f8ee5da042 f93cb12c3a f98dfaed61 f9d13520dd fa82d775ec fad4a26eae fb6a1924fb fba2bb6f89
  fc98ee07a5 fcb0de11b7 fd6e4dc77d fdbb88a48b fede2ba556
german: >
  00aed2af2e 012c1d4eb8 01d2936972 0236032684 02865e7c64 03c65e1d10 04c1b3b960 067b49268b 06d441387a 08ac8852cb
  097df881d7 0a27426e27 0a676fc89b 0ac6a5cda2 0b5d432e13 0b7ebd4d96 0ca5082d2a 0cce1e0d64 0d029652ba 0d449ac342
  0d57fd90c8 0ebb66f1b6 0ec2caecbe 0f6f90248c 0fe81f1a59 0fec019103 10106042a1 108ea9bed4 10c7b4c77f 111bf2d3fa
  12364ab4f5 1245d301f7 12da2f544e 12df04c2ac 137643648b 1453fb285e 146c338d41 148f19fa17 156da3b4a1 15ddfeb0f5
  166747d9f2 16733cff67 16df5d20e1 172fca39a5 17ce01f870 18f2ef1e14 19358293f0 19705f75e2 1b02d8b029 1b12aa5633
  1b2991d531 1c11a6f4b0 1c195f5e03 1d394e6d27 1da62347af 1dca01f4fa 1eb4e7d34b 1efd18941f 1f27539624 1f416a5eb8
  1ffadfaaf1 21d4e2f41a 22a09326cb 22ab91a76e 23125a5d00 232c50ce07 2354d0c9cc 250f3b6699 254b18d6e9 25cf72648c
  26364a778f 26936621b9 26a5a951eb 271b7c6ebf 27ff1f93fb 28340b93a7 28b10d9e20 28cc9b446a 28dd99d817 2a2e1361dc
  2a96835afb 2be9cdba38 2c02f286b3 2c8e80715f 2d2ec76390 2d67b903ce 2e61d1e631 2e7fd9b6ae 2e99e3cdc6 2f80509661
  2fb1bc8d62 302b42580d 30c4dc4934 31210ca5db 3181698722 31ee903009 32b7fb878f 32ca28c6eb 3402c99e59 3408ad6025
  3497cdad00 34bd887f8f 34cf830c19 3836d7a956 38c22f8068 3a0620b9d1 3a8f6d2666 3b58f6214a 3b77b36dfe 3bf0a389f5
  3c72478180 3cb5b7ff4f 3dfa3dbe69 3ed176a90f 3f24a1d480 3f73f55ae9 3ff20568d8 40719a988a 40fd84ea1b 41301045cf
  41f73a1e53 426a06c657 43b8d2ad18 43cfeed09e 4485af46df 4521201e4d 456c85c8ec 46262cbdcf 467bb2d5d5 46d31266bb
  46dff6e7cf 47619f1f47 484ccea6d6 488e65c0e3 48a813dd39 4ae713b3a3 4af8f1160d 4c3c0c203c 4cf1973142 4dcd149c3a
  4e1093dd76 4ee4b5626b 4ef31d07a2 4f191d6723 4f24b9ab36 4f452f285e 50253f45cd 505d19d214 50d6d00b88 50f28ad98d
  51385b6b0e 5162cb6443 51dcf1cac3 520400408a 521ea9ba99 527c6e7dd4 5356c713f0 54014281c0 540dc84a4f 541c321434
  56a22c30db 57f0d2f6d0 58528f6636 588710af40 59396f70fc 59c36bfed6 5bcb88dd15 5c7e3f9c0e 5d2c8ec3bf 5f9294d5fc
  6013b98c32 601691f172 60179d49b5 60527581e5 6078438190 60df0d1ebe 615f4beff3 6227211aa2 62426cb5dd 62591aef8e
  6296c0283f 62a44fdcff 635947c469 6392e54445 63c36ac211 63e2a4c4b1 64a65896f4 658e50cc2f 65d4264f8f 676065ea5b
  67c532496b 67d8bcb611 682aaeb6a5 694dff0f5a 6a1df3a251 6a3ee0e45c 6a4835222c 6ab877b155 6b823380f0 6b8509b85b
  6c755125f3 6c76cdbc72 6cb72a7712 6d6c1d70e2 7066998e42 7099f0a877 70c1f1af11 70c9282e69 714c9e90a5 71fec7bd78
  729fe41324 72b6b7e7fb 73278f5cfd 7329ed8db7 73fbc3e298 74185c360b 7485a895a9 75eb29026f 76134256fb 762eaa4097
  763db188b5 779fa11c41 77b954f71b 78bbfb9a11 78d9768ac3 790ed142c4 7b13a79b42 7b63031c31 7bce77f553 7bdbe2aead
  7c605a2a79 7c619c2a46 7d4d8fd5d8 7e0e71f448 7ee10e6bc4 7f5f9d220c 7f722fb4b5 7f74cb8aa1 8087d714ba 819bce3c86
  820a5f3612 835767a881 8384e24773 8411673aa3 8413d4e627 845f7ef491 8482b2a922 84d7db0e8f 84dbbf960e 8505a67f40
  851a32f3ae 85dfcfea69 860bb30403 8610c3c69e 86700fd09c 868047c4d0 882cb215f4 883a3018f1 897c6b5227 89f6a758b5
  8a77adfdcd 8aaf7be30e 8b129b306c 8b4b344007 8c786385e0 8d3120ee0b 8dcdd38d6e 8e1bdb536e 8ec6f791b2 8f57991f01
  9033db5d3d 911c56dc87 91fc3c4881 92f743a518 936c15d814 958a34deeb 96d4f6f70c 96ddf9e14e 9767d1daea 977e318b75
  97f576eec1 99338bec0d 9941c50bd9 99a44533e1 9a478318f3 9b14ab6308 9caa8092fc 9d007c7478 9f9c461037 9fd335691b
  a0f4c659da a10c214861 a281cca5de a2e7c04dbe a36e947952 a37b126f18 a3c33f0719 a532664459 a532b1d896 a55da5fd2e
  a5cd0b8f3e a979a88d8d aa0e14df50 aa29f1455d ab67063824 abdf25b658 ac892de864 ad2c20552e ad940e3c20 afba5e66d8
  b01deb0997 b05c5731e8 b11c9a13b1 b17e8ee17d b268aab4f4 b342e38039 b475d17fde b4f25f41dd b4f8f11e90 b55ca97ca6
  b584131b76 b59aaa4b80 b628c489a9 b67dcc8a30 b77e2ca907 b7bc84fb43 b8f26aecf0 b901841edf b91faee0f1 ba7de3f846
  bbfc0b6e25 bc63a5278a bc78d16efd bd00dd20fa bde8b451d9 be1dbc71e1 be62a6891a bedf08b29b bfa177334d bfe3f0d895
  c0603d4491 c06a01a54c c0b17a9467 c1b0335760 c1b0d69b79 c2100264d2 c23b9f682b c25613fef9 c339414df6 c340b405ea
  c3b181b419 c3cebf79cb c43f5c2afc c4ca1aa570 c4edecaebf c5af35c1e1 c671e028ac c6d034e3c8 c72c2332aa c7582613d3
  c87a61b96f c8ac251468 c909dc302e c9e9e78c17 ca4ec15756 cad0818006 cb0300918b cc7026ed18 cdc7027e60 cde72b34b4
  ce584bfe7d cf900dde7c cfa336b33d d082c89cee d09d5b414f d1368af1ff d1a39effc9 d29091630d d29ade06e6 d307414edd
  d3186a967e d39f44fcbd d3dd72e8b6 d3e1c20c2f d476d4147d d4cb9f2418 d4eb9611d9 d534ba73c2 d60d6600ab d66b5b3943
  d6d2642426 d967dc038c d97bbe02b2 d9b5dcbc52 da48f28c6c da80077ca9 daddaabce1 dc29008ebf dc454537f2 dc684ef85c
  dcec2d4212 dd224f78a4 dd92f079e0 ddb130a17e dde4e02043 de2083147b df20a66bfe df84cdaedd dfc0f93d7e dfe866d5d4
  e09e19bbcc e0c7185fe9 e101c3c78c e1119651d5 e155900f32 e1b43ebb36 e1d5679eac e1ee7e2fa1 e22ce5fd5b e283898aee
  e2f4485ba2 e35e16d2aa e3dc966bc6 e42a8ad7e2 e44a2b9748 e459480766 e47d2445f7 e4c47d4ebe e54aa1bf22 e55dba5060
  e568f9e05e e588f70c69 e5f48ab4bf e61824002a e76aa52884 e8c1271031 e8c6c59e42 e90e1f1263 e9241a192c e9301b4f0c
  e9c9fe38d1 ea16d2b13e ea315be646 ea47e4c8a9 ead99b3215 eb32ccbcbd eb68b1f84d ecd61a3935 ed4e47d308 ed6c0aa24f
  edfec4d3a9 eec5ffa849 eecbf99cb9 ef27d0719e efd372df8d f02d6374c4 f0a086c828 f1be7c257d f2571c2358 f259be486e
  f280474f46 f2e88a9484 f3519e71a5 f50850f6e4 f52de30c2d f56fc7e9ec f601fa2bb4 f68e3110f2 f740505cdd f7aa10f336
  f7e69628ca f7f823b253 f885a373ed f8dcd07f06 f929fe3047 fa08a05efa fc17caba06 fcb8f5ba0f fd227ab0db fd81347dce
  fd9ea2fa52 ff2ea5d03f ff5396393c ff60f9c5e5
