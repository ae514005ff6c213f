# Version 1.3, as tools/release.py has recorded it. `Release` in ../releases.py explains the keys.
templates:
  back-offset.js: df3b0568d0
  export-note.txt.jinja: 57591764d0
  fonts/IBMPlexSans-OFL.txt: ac3e44e03b
  fonts/IBMPlexSans-Regular.ttf: 41919c1ba9
  fonts/IBMPlexSans-SemiBold.ttf: f773914ca7
  fonts/Tektur-OFL.txt: 6b91c2dcb7
  fonts/Tektur-SemiBold.ttf: e20c02b52d
  index.css: 226c994908
  index.html.jinja: '9707166813'
  index.js: dbe85b4dbb
  leaflet.md.jinja: d87cd47e92
  locales/de.po: 2fb49a7045
  page.css: 501e7db141
  printing-files.html.jinja: cbbc3aada2
  printing-guide.html.jinja: 40e922d3d5
  printing-help.html.jinja: a72627a1c7
  printing-steps.html.jinja: 25462b480c
  rulebook.html.jinja: 0198a90640
  rulebook.md.jinja: a1a331898a
  shared-rules.md.jinja: 83c8b4a5d4
  shops/gamecrafter.yaml: 6d1e20e1a4
  shops/makeplayingcards.yaml: 26ca2a5d4a
  shops/meinspiel.yaml: 5fcda7215d
  themes/color.yaml: d24319b126
  themes/light.yaml: e9b858435b
  themes/low-ink.yaml: a4ce0aa9e0
  themes/mono.yaml: 622b625b91
edits:
- was:
    english: All the rules and a small board. It folds into the box.
  now:
    english: The rules and a small board. It folds into the box.
- was:
    english: 'This command makes a sheet with single cards. Put their ids after --only:'
  now:
    english: 'This command makes a sheet with single cards. After --only, put the names that are on them:'
- was:
    english: That file has no backs to move. Pick the one that is named above.
  now:
    english: That is another file. Pick the one that is named above.
- was:
    english: The deck’s last sheet has these pieces already. You need the files only for spares.
  now:
    english: The files below are spares of what the deck’s last sheet holds besides the cards.
- was:
    english: the cluster would change its family
  now:
    english: the cluster would change its type
- was:
    english: the cluster would not rise to a better order
  now:
    english: the cluster would be no better
- was:
    english: cut the solid line, fold the dashed ones
  now:
    english: score from dashed mark to dashed mark, then cut the solid line
- was:
    english: The empire has fallen. Send out your ships, discover the lost planets and lay them out in
      clusters before your rivals do.
  now:
    english: The empire lies in ashes. Place your ships before you see the cards, discover lost planets
      and collect them in clusters. The most points win.
- was:
    english: the number of ships
  now:
    english: the number of ships (%(count)s, not %(original)s)
- was:
    english: the number of cards turned up
  now:
    english: the cards turned up (%(count)s, not %(original)s)
- was:
    english: the hand limit
  now:
    english: the cards kept (%(count)s, not %(original)s)
- was:
    english: the cut
  now:
    english: the cards cut (%(count)s, not %(original)s)
- was:
    english: the deck
  now:
    english: the deck (%(cards)s)
- was:
    english: the scoring table
  now:
    english: the scoring table (%(rows)s)
- was:
    english: An **exchange** must raise the cluster within its family. Its owner keeps the points.
  now:
    english: '**Exchange:** swap hand cards for jokers in any cluster. It must gain points and keep its
      type (letter, digit, jokers only). Its owner scores it.'
- was:
    english: An **exchange** must raise the cluster within its family. Its owner keeps the points.
  now:
    english: '**Exchange:** swap hand cards for jokers in any cluster. It must get a lower order number
      and keep its type (letter, digit, jokers only). Its owner scores it.'
- was:
    english: '**Clean up:** keep %(num)s card at most. Lay clusters first, then put the rest and all undiscovered
      planets under the pile. Shuffle.'
    plural: '**Clean up:** keep %(num)s cards at most. Lay clusters first, then put the rest and all undiscovered
      planets under the pile. Shuffle.'
  now:
    english: '**Clean up.** Over %(num)s card? Lay if you can, then discard down to %(num)s. Shuffle discards
      and undiscovered planets into the pile.'
    plural: '**Clean up.** Over %(num)s cards? Lay if you can, then discard down to %(num)s. Shuffle discards
      and undiscovered planets into the pile.'
messages: >
  025c812e49 026ba60afb 027c0b9d37 03321160a7 03d3617f5a 042bb43ba4 05ad670e66 05c3ffe579 06eb256a41 071f4ffe20
  078d7f808d 07ca0e029f 08f6040df9 0992bb220a 0a1759f202 0b30460b32 0bebe1af50 0c2f1d158e 0c6df4aba2 0c87da8832
  0cfb97a311 0db49861b7 0f2d87bb16 0fb1b7a461 11c7694cd4 12e38b0939 12fbcaaf9f 1328136510 1492713221 1602363f34
  16c98c4b83 172ebfe8cf 179c095549 17be3ed258 17c8d38d69 17cc403b73 1814396c53 18325243f2 18bceabc3e 19da07b58f
  1a42f3ab3f 1c22c28dd1 1e06bf04ce 1e642d58a9 1ed467b525 1f0f6c87cb 1f9a8ea2db 1fdd0b69d5 2168583f00 21ae683144
  2274d74eb0 22d54fdfb5 243bbbd591 244b846047 245be7e5cf 2594425dbc 25a09b7b78 25bca04382 25c6f3f983 26e08189a8
  271a97d41b 29303364d4 29468bcaf5 29b3057d5b 29cd1a7ee0 2a95f11f60 2af1f1fbf6 2c224ab4c6 2c4b51d213 2c59da5912
  2ca58c7d1a 2cbd7717ec 2d23163b31 2e4aac120c 2efbeb7ea2 2fa692a36b 300b9c2dfc 303fc016c5 30bac7e863 30da04479b
  310719b64d 312a5690c7 3151d61172 32c0190d8d 3319ab21d2 33a22b47ef 3400924ce0 3417bee883 346b8b9e4d 346c1c8019
  36a90dbc3d 36db2602e5 36f24b16c0 37af764bab 397e1a9a7e 3b7e4834d2 3bd2560180 3c120f4571 3ca9e13bf7 3fdb6bfd82
  3fdd57b9b0 418ddbec48 419a513df4 41f92a8be7 42cd336a50 438926d06f 43c878beef 443c1e7046 445a6f4ee1 44ae96a258
  45ff8c6aef 4678f93c3a 476e53e86b 47e76181cf 48f160ba97 495c1b314e 4ad2a01e75 4b35f3ab97 4b4ecb0d7b 4b58289454
  4c06b6cc7d 4d375a97e9 4da8da6580 4de1f88f5b 4e9a878833 4fa72999a2 4fd7a414f7 5147055de8 514b046509 52092d7da8
  5273685334 5332fbf3f0 53dfd62577 540798777d 5431a52c9f 548fbf22af 563983e495 568bbb90fd 56bcf9343b 57f4796e79
  582bf72933 58306fd1c8 5843ab917a 5868328acb 5967f6414c 599a89cc92 5a97ed1b7f 5abefce397 5c5353d27f 5d3c5a22f1
  5dab810370 5ddd2f4567 5ece96f09f 603e363ebe 60406026cd 6159dd1c96 6278da5931 641e608c2e 644c17f6ca 6577929f22
  65ca7248c3 666240388f 66839b9288 66b3dc2b0e 679e135a79 6847b6d88c 685159bc92 6874e00c97 69679373c7 6be97a18f0
  6ca10ccc71 6d11f697c7 6d368b6cdb 6dc6d2450b 6df4d07a12 6e05b9fc42 6e0906690b 6e31aee1b1 6ec1d90e05 6fe6579ef9
  71fbfdc189 7234524765 728a71516a 7348c65fbf 745e9af75a 745f43c4ff 74ac4faddf 7503406887 7727f89f3c 77494e4df5
  77a516a9c3 77f8a947e9 780756df2f 794cf8d3c3 7959201b33 798e31609d 79b5aafc5a 7a0e573b13 7a502452de 7a9eeb03f0
  7c89569cc6 7d72cb0020 7d9849672b 7dc608f84f 7e9cccbcfe 7f1236963f 7f6f3dd834 7fb9faeb4b 8041329437 81315fb910
  815d79c073 82ad134d65 82fe2017ab 8300f352b9 833178dda4 83fb260063 8442e96967 84d063d176 84fc486e7a 857e27ebce
  863f765fb4 86e1e42d76 8709a68aed 8788fbcb72 88534cec7c 88b48f3e3a 88e91ce6e9 899740d395 89fad56919 8a14562462
  8a76965259 8ba3d1bbce 8cc1791c93 8cec20aaf5 8d48ac5d57 8d6b950c90 8d71b7475a 8d7e62a341 8e5f45ced4 8e7ebb9209
  8f0dfbcefe 8f5902f655 8fcef269a4 908a94bdd4 90904da3e1 90aae55e9f 9184d7acb7 927330f2d5 92b83edc9e 95702b8b83
  96f18f7cac 9747bc8fb2 9791de1544 97eb9eeef4 982fbb22b5 98ae9225cb 9957c3db00 996d792e1b 99c04fb714 99efe2dbf6
  9b5c4e2345 9c49c75041 9c5f7fe5d4 9c7ab44b29 9cb4ae1e49 9cdde2fe21 9de97fb7ac 9e14e9aba7 9e6f1697d0 9e9c60d761
  9f900268ba a09cfe06cb a0d3295491 a1435abb62 a15db301b6 a184e414a3 a2835dc53e a3c552afd5 a4698faec5 a4a8deeb06
  a54cc0194b a570cbbc7a a691af27a7 a76199128e a7b16ba119 a8aeb1588e a965cba432 a9ccd28853 ab515461a8 ac1c0af95a
  acb8c278a0 acd079adef ad6df05567 adf5d4f87b ae0b7ee1dd ae7f6f75b3 ae9d0154ad af4a3534e6 afabfec1c1 afd1c43089
  afdafbd3bc b0c7793e5f b14f70fde6 b16cbfd6eb b18c010a11 b198cdc989 b1c6b116f4 b1c93cddb9 b270f4a559 b27610cd77
  b2b32ee146 b2d5af686b b3c97c9ca4 b4b106fe71 b53b164190 b59e33dfce b5b5d84873 b5c390b217 b63ee2317d b6eb5cfba6
  b8107cfb99 b888d50868 b939eb3d1c b9a33588bc ba06d4fa38 ba4bc13738 ba7e12bef9 ba8403e5e6 bb73b1ace0 bb8f97002b
  bc27894838 bcd83d5e21 bd21421553 be63a9bca8 be702069c4 bebf618a4f bfac510f43 c051a58a88 c076c8c50f c0acdfb0e4
  c0acf18373 c0ec1fb4f0 c12e534663 c1a9d86f00 c1bdc50c60 c241b49196 c2836c856b c3f36eda28 c4a564f7cd c4d52a7362
  c68fd75279 c7a90357df c7b43133b5 c9ea992498 ca112dd3cd ca47109d9d cad29103e3 cb096b3cec cb593ffb55 cc7f374fea
  cc89e5c4c3 cca0082d9e cd083f2aaa cd0d3dc42e ce3c082e32 cf19b6984e d088d644da d133dbc36a d1e527baf6 d5cef7889b
  d5d9a0f631 d6b4763bba d6f6580a6e d72065b115 d77683a53c d7aaf168ac d7dc41854a d7f39c07af d838e98108 d87ba36a5f
  d8da186ca7 d92a26cfdf da08c5b6c5 db43c578b1 db97e83dad dbb1e21174 dbb212e2b7 dc81b04d76 dcec8d5055 dd129fe0f7
  de9ead3295 df5eaf2d07 e0b5fc19d2 e0c53249db e13bd1e95f e2677c5c21 e314b1ad81 e39d0daee8 e43b1f732e e4d2b2a514
  e5213e214a e58c5f82ad e7515c87e9 e7bb5cceb3 e7fd1825ff e7fec6996a e8231f6d97 e89fd86fb6 e8a510de29 e97fc6b3ac
  e9a5344754 ea11bd7af9 ea638c33ff ead419ebe7 eb6f4174a3 ebadcd9c1d ebd1141694 ec220db25c ecac6c2321 ece31e1570
  ed139ee8d4 edf05bf844 ee14000488 ee7e83eee4 ef3d32e94d efda6b8a27 f0824e9905 f0dec241cb f22b203095 f231e04495
  f23435210b f2a701d97a f3b1d50c00 f43d124d69 f4d97680e8 f50f6dd2a9 f53138c4fa f5a764ec55 f5e0f1eff7 f7dc6e480e
  f8453260ca f93cb12c3a f98dfaed61 f9d13520dd fad4a26eae fb6a1924fb fba2bb6f89 fc98ee07a5 fcb0de11b7 fd6e4dc77d
  fdbb88a48b fe3249252d fede2ba556
german: >
  012c1d4eb8 01d2936972 01e0f29175 0236032684 02865e7c64 0327073d3c 04c1b3b960 05e818a69c 067b49268b 0721a2a500
  08099cf82a 097df881d7 09e1737ee1 0a27426e27 0a676fc89b 0a973c2836 0ac6a5cda2 0b4e2a1a17 0b7ebd4d96 0ca5082d2a
  0d029652ba 0d449ac342 0d57fd90c8 0e5372b4e8 0e6ff026c1 0ec2caecbe 0f2fc05c66 0f6f90248c 0fe81f1a59 0fec019103
  10106042a1 10c7b4c77f 10e0841dfc 111bf2d3fa 12364ab4f5 1245d301f7 12d0a5b27c 12da2f544e 12df04c2ac 137643648b
  141b91c558 1453fb285e 146c338d41 14e576d4fc 15ddfeb0f5 166747d9f2 16733cff67 16d1ce5b3e 16df5d20e1 172fca39a5
  173eb69a63 18f2ef1e14 19358293f0 19705f75e2 19a1a4cc4c 1b02d8b029 1b2991d531 1bff98f30a 1c0540946a 1c195f5e03
  1c9682cd85 1d36e91180 1d394e6d27 1da62347af 1dca01f4fa 1eb4e7d34b 1ed67d3d9e 1efd18941f 1f27539624 1f416a5eb8
  2043b138ab 2077d80e63 207d2ca6fb 2093fd224e 2236dd8887 227e7a8f4b 2297333da3 22a09326cb 22ab91a76e 22ac86d692
  23125a5d00 232c50ce07 2354d0c9cc 254b18d6e9 25cf72648c 26364a778f 26936621b9 26a5a951eb 26eb180396 271b7c6ebf
  279e8c4027 27ff1f93fb 28340b93a7 28b10d9e20 28cc9b446a 28dd99d817 293fd21270 29d6c467f9 2a2e1361dc 2a96835afb
  2be9cdba38 2c02f286b3 2c8e80715f 2d2ec76390 2da4d298ce 2e7fd9b6ae 2e99e3cdc6 2f80509661 2fb1bc8d62 302b42580d
  304eddfb80 306aa6f2e7 30c4dc4934 31210ca5db 3181698722 319b0703b7 31ee903009 32b7fb878f 32b90644d0 32ca28c6eb
  3402c99e59 3408ad6025 34bd887f8f 34cf830c19 376079fe0c 3836d7a956 38c22f8068 397746b22c 39d4e5b335 3a0620b9d1
  3a8f6d2666 3b37b0db37 3b58f6214a 3b77b36dfe 3bf0a389f5 3c72478180 3cb5b7ff4f 3d637f8bea 3dfa3dbe69 3e2d93ff13
  3ed176a90f 3f24a1d480 3f73f55ae9 3ff20568d8 4036827975 40719a988a 40fd84ea1b 41301045cf 41470fa17d 41f73a1e53
  42093cab2f 426a06c657 42793dd6a1 432ffeceda 433acf6cba 43b8d2ad18 43cfeed09e 4485af46df 4499dae8c2 4521201e4d
  456c85c8ec 46262cbdcf 462c03d302 467bb2d5d5 46d31266bb 46da5963b1 4711bd9ece 47619f1f47 484ccea6d6 488e65c0e3
  48a813dd39 49989abb20 4ae713b3a3 4bc117552c 4bcb2df950 4c3c0c203c 4c9ebbbbee 4cf1973142 4d0f9cc2db 4d646429a3
  4dcd149c3a 4ef31d07a2 4f191d6723 4f24b9ab36 4f452f285e 503923f512 505d19d214 5074cb6487 50d46b619b 50d6d00b88
  50f28ad98d 51385b6b0e 5140893f18 5162cb6443 51dcf1cac3 520400408a 521ea9ba99 527c6e7dd4 532927b3d0 5356c713f0
  53ede3e1d1 54014281c0 54087166a6 540dc84a4f 541c321434 5538de2f1e 559226913b 559de1c87c 568836bb9c 56a22c30db
  57f0d2f6d0 583a16d9ac 58528f6636 588710af40 58f994c510 59396f70fc 59c36bfed6 5a12352d41 5bcb88dd15 5d2c8ec3bf
  5d5f928aab 5f9294d5fc 6013b98c32 601691f172 60179d49b5 603596e915 60527581e5 61bcc96a1c 61d3e66b71 6213b8b9a4
  6227211aa2 62426cb5dd 6296c0283f 62a44fdcff 62abb8593c 635947c469 6392e54445 63c36ac211 63e2a4c4b1 64a65896f4
  64f703fabb 6512042d48 658e50cc2f 65d4264f8f 67240a6d1a 676065ea5b 67d8bcb611 682aaeb6a5 694dff0f5a 6a1df3a251
  6a3ee0e45c 6a4835222c 6ab877b155 6b823380f0 6b8509b85b 6c755125f3 6c76cdbc72 6cb72a7712 6d6c1d70e2 6dc559202f
  6ed091185a 7066998e42 7066ea3ee6 7099f0a877 709b0d53b1 70c9282e69 714256cbc9 71c62f48d5 71fec7bd78 7248083616
  7276de5002 729fe41324 72b6b7e7fb 73278f5cfd 7329ed8db7 73fbc3e298 74185c360b 7485a895a9 7561e4f091 75a026894a
  75eb29026f 76134256fb 762eaa4097 763f1dbf60 768383ffbe 779fa11c41 77b954f71b 78bbfb9a11 790ed142c4 7b13a79b42
  7b63031c31 7bce77f553 7bdbe2aead 7c2377dcaf 7c605a2a79 7c619c2a46 7ca8814b2c 7d4d8fd5d8 7e0e71f448 7e205e9ef1
  7e6957e806 7ee10e6bc4 7f0da99a25 7f5f9d220c 7f722fb4b5 7f74cb8aa1 803eacf210 8087d714ba 819bce3c86 820a5f3612
  8216d81b34 835767a881 8384e24773 8413d4e627 8449178d9b 845f7ef491 8482b2a922 84dbbf960e 851a32f3ae 85dfcfea69
  8610c3c69e 86700fd09c 868047c4d0 86a59d3229 86fe30966c 882cb215f4 883a3018f1 88b26c9b3a 8923c1770c 897c6b5227
  89f6a758b5 8b129b306c 8b4b344007 8c786385e0 8c97891552 8cc8b619cf 8cce0d5a6d 8cd7853565 8d3120ee0b 8dcdd38d6e
  8e1bdb536e 8f57991f01 9033db5d3d 9054db2c8d 9084081441 90ca1be298 911c56dc87 9140158ef5 936c15d814 9575329cb9
  958a34deeb 96d4f6f70c 96ddf9e14e 9767d1daea 97719545dd 9779e3e34b 977e318b75 9941c50bd9 99a44533e1 9a478318f3
  9b14ab6308 9c1884b42f 9caa8092fc 9d007c7478 9f066074ad 9f0aa1ca86 9f9c461037 9fd335691b a061da768d a0dcf5607d
  a0f4c659da a10c214861 a281cca5de a2e7c04dbe a36e947952 a37b126f18 a3c33f0719 a456fad409 a4ff0b8f00 a532664459
  a532b1d896 a55da5fd2e a5cd0b8f3e a6a546b217 a82a3c1bbc a8c3e9e5cb aa0e14df50 aa1c6c991c aa29f1455d aac0139c50
  abcb256765 abf6ba5857 ac892de864 ad2c20552e ad940e3c20 ae0a0a0e30 afba5e66d8 b01deb0997 b05c5731e8 b0c36e3a50
  b11c9a13b1 b17e8ee17d b24a49fc33 b268aab4f4 b3030bc503 b342e38039 b3be2e3207 b475d17fde b4f25f41dd b4f8f11e90
  b584131b76 b59aaa4b80 b628c489a9 b66433a779 b67dcc8a30 b77ddafcd7 b77e2ca907 b7bc84fb43 b8f26aecf0 b901095552
  b901841edf b91faee0f1 ba7de3f846 bb1c956496 bbfc0b6e25 bc63a5278a bc78d16efd bcf27459a3 bd00dd20fa bde8b451d9
  be1dbc71e1 be1ded5edf be62a6891a bedf08b29b bfa177334d bfe268de67 bfe3f0d895 c0603d4491 c06a01a54c c0b17a9467
  c0c6d6a790 c1b0d69b79 c1ee38f963 c2100264d2 c23b9f682b c25613fef9 c339414df6 c340b405ea c3b181b419 c3c5af8071
  c3cebf79cb c4bb2046e3 c4ca1aa570 c4edecaebf c509047756 c671e028ac c72c2332aa c7549fd1b8 c7582613d3 c7ebabcd31
  c87a61b96f c8d79c8685 c9dcf6168f c9e9e78c17 ca4ec15756 cb0300918b cc6b397264 cc7026ed18 cdc7027e60 cde72b34b4
  cdf7a9f06a ce584bfe7d ce964d466b ce9d9a3b7e cfa336b33d cfaf934b14 cfe5fb80e3 d02f41a4af d082c89cee d09d5b414f
  d1368af1ff d1a39effc9 d29091630d d29ade06e6 d2d0165c42 d307414edd d39f44fcbd d3dd72e8b6 d3e1c20c2f d3edf5f6e3
  d43ed8c17b d476d4147d d4cb9f2418 d4eb9611d9 d534ba73c2 d60d6600ab d6305c33b3 d66b5b3943 d6d2642426 d8ab4150a2
  d967dc038c d97bbe02b2 d9b5dcbc52 da48f28c6c da80077ca9 daddaabce1 db2c7946aa dc29008ebf dc454537f2 dc684ef85c
  dcec2d4212 dd224f78a4 dd92f079e0 ddb130a17e dde4e02043 de2083147b de8c8a110b df20a66bfe dfe866d5d4 e02c1216a0
  e07e36aa46 e0a460eaa7 e0c7185fe9 e1119651d5 e155900f32 e1b43ebb36 e1d5679eac e1ee7e2fa1 e1ffe6fd12 e22ce5fd5b
  e2f4485ba2 e35e16d2aa e3dc966bc6 e42a8ad7e2 e42b862f26 e44a2b9748 e459480766 e47d2445f7 e4c47d4ebe e54aa1bf22
  e55dba5060 e588f70c69 e5f48ab4bf e61824002a e8b196c1e0 e8c1271031 e90e1f1263 e9241a192c e9c9fe38d1 e9fd1115ae
  ea16d2b13e ea315be646 ea359f47d3 ea3b4b8769 ea44a31013 ea47e4c8a9 ea6223e968 ead99b3215 eb32ccbcbd eb528b7c54
  eb68b1f84d ecd61a3935 ed4e47d308 ed6c0aa24f edfec4d3a9 ee74b3aea2 eec5ffa849 eecbf99cb9 ef27d0719e efd372df8d
  f02d6374c4 f0a086c828 f0c5b168e8 f1a2ed8f11 f1be7c257d f2305cd75a f2571c2358 f259be486e f280474f46 f2c5778b8a
  f2e88a9484 f2efc4a85d f31de167dd f3519e71a5 f50850f6e4 f52de30c2d f56fc7e9ec f59f776ddb f5f050c490 f601fa2bb4
  f63b6a57c2 f68e3110f2 f740505cdd f7aa10f336 f7e69628ca f7f0fdac27 f7f823b253 f885a373ed f8dcd07f06 f9c8a5c0d2
  fa08a05efa fa8fc58baa fabdcffe51 faf47f553d fb822147be fc17caba06 fcb8f5ba0f fd227ab0db fd9ea2fa52 ff2ea5d03f
  ff5396393c ff60f9c5e5
