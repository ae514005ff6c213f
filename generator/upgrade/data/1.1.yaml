# Version 1.1, as tools/release.py has recorded it. `Release` in ../releases.py explains the keys.
templates:
  export-note.txt.jinja: d04089dee3
  fonts/IBMPlexSans-OFL.txt: ac3e44e03b
  fonts/IBMPlexSans-Regular.ttf: 41919c1ba9
  fonts/IBMPlexSans-SemiBold.ttf: f773914ca7
  fonts/Tektur-OFL.txt: 6b91c2dcb7
  fonts/Tektur-SemiBold.ttf: e20c02b52d
  index.css: 59f7f57e7e
  index.html.jinja: '9707166813'
  index.js: 50810b5685
  leaflet.md.jinja: f6548b2edb
  locales/de.po: 2b2cb28363
  page.css: 39689ef300
  printing-guide.html.jinja: 69afbfdf65
  printing-steps.html.jinja: 3dc35f92c6
  rulebook.html.jinja: 3107a28e5b
  rulebook.md.jinja: 38cc721b67
  rules.md.jinja: d10c65ed95
  shops/gamecrafter.yaml: 6d1e20e1a4
  shops/makeplayingcards.yaml: 26ca2a5d4a
  shops/meinspiel.yaml: 5fcda7215d
  themes/color.yaml: d24319b126
  themes/light.yaml: e9b858435b
  themes/low-ink.yaml: a4ce0aa9e0
  themes/mono.yaml: 622b625b91
edits:
- was:
    english: '**Keep** %(num)s card at most. Lay any surplus you can; shuffle the rest into the pile.'
    plural: '**Keep** %(num)s cards at most. Lay any surplus you can; shuffle the rest into the pile.'
  now:
    english: '**Clean up.** Over %(num)s card? Lay if you can, then discard down to %(num)s. Shuffle discards
      and undiscovered planets into the pile.'
    plural: '**Clean up.** Over %(num)s cards? Lay if you can, then discard down to %(num)s. Shuffle discards
      and undiscovered planets into the pile.'
- was:
    english: '**Lay** clusters. Once you have laid one, you may exchange jokers.'
  now:
    english: '**Lay** clusters. With one on the table, you may exchange jokers.'
- was:
    english: '%(jokers)s; %(cluster)s takes %(most)s at most'
  now:
    english: '%(num)s joker; a letter cluster takes %(most)s at most'
    plural: '%(num)s jokers; a letter cluster takes %(most)s at most'
  parts:
    jokers:
      english: '%(num)s joker'
      plural: '%(num)s jokers'
    cluster:
      english: a letter cluster
- was:
    english: '%(cards)s; %(cluster)s has exactly %(size)s'
  now:
    english: '%(num)s card; a letter cluster has exactly %(sizes)s'
    plural: '%(num)s cards; a letter cluster has exactly %(sizes)s'
  parts:
    cards:
      english: '%(num)s card'
      plural: '%(num)s cards'
    cluster:
      english: a letter cluster
  placeholders:
    size: '%(sizes)s'
- was:
    english: '%(cluster)s cannot be made of these cards'
  now:
    english: a letter cluster cannot be made of these cards
  parts:
    cluster:
      english: a letter cluster
- was:
    english: '%(jokers)s; %(cluster)s takes %(most)s at most'
  now:
    english: '%(num)s joker; a digit cluster takes %(most)s at most'
    plural: '%(num)s jokers; a digit cluster takes %(most)s at most'
  parts:
    jokers:
      english: '%(num)s joker'
      plural: '%(num)s jokers'
    cluster:
      english: a digit cluster
- was:
    english: '%(cards)s; %(cluster)s has exactly %(size)s'
  now:
    english: '%(num)s card; a digit cluster has exactly %(sizes)s'
    plural: '%(num)s cards; a digit cluster has exactly %(sizes)s'
  parts:
    cards:
      english: '%(num)s card'
      plural: '%(num)s cards'
    cluster:
      english: a digit cluster
  placeholders:
    size: '%(sizes)s'
- was:
    english: '%(cluster)s cannot be made of these cards'
  now:
    english: a digit cluster cannot be made of these cards
  parts:
    cluster:
      english: a digit cluster
- was:
    english: '%(cards)s; %(cluster)s has exactly %(size)s'
  now:
    english: '%(num)s card; a joker cluster has exactly %(sizes)s'
    plural: '%(num)s cards; a joker cluster has exactly %(sizes)s'
  parts:
    cards:
      english: '%(num)s card'
      plural: '%(num)s cards'
    cluster:
      english: a joker cluster
  placeholders:
    size: '%(sizes)s'
- was:
    english: '%(cluster)s cannot be made of these cards'
  now:
    english: a joker cluster cannot be made of these cards
  parts:
    cluster:
      english: a joker cluster
messages: >
  004a2bcf6c 0170283f06 025c812e49 026ba60afb 027c0b9d37 03321160a7 042bb43ba4 05c3ffe579 06eb256a41 074a2595cf
  07ca0e029f 0a1759f202 0b30460b32 0c2f1d158e 0c87da8832 0f2d87bb16 0fb1b7a461 11c7694cd4 11e6459df2 12fbcaaf9f
  1328136510 1492713221 15a0b4cca6 1602363f34 16c98c4b83 172ebfe8cf 179c095549 17c8d38d69 1814396c53 18325243f2
  19da07b58f 1e06bf04ce 1e642d58a9 1eda85d074 1f0f6c87cb 1f6d1529a7 2168583f00 21ae683144 2274d74eb0 243bbbd591
  245be7e5cf 2594425dbc 25a09b7b78 2673a487d6 26e08189a8 26fa821fca 29303364d4 29468bcaf5 29cd1a7ee0 2a95f11f60
  2be60957c7 2c224ab4c6 2c4b51d213 2ca58c7d1a 2cbd7717ec 2cf7545414 2d23163b31 2efbeb7ea2 2fa692a36b 303fc016c5
  30bac7e863 30da04479b 310719b64d 3319ab21d2 332fef027e 3400924ce0 3417bee883 346b8b9e4d 346c775767 36db2602e5
  36e7647ae1 36f24b16c0 37628d8a06 37af764bab 387d21fe48 397e1a9a7e 39bc50c104 3a0ba4ef71 3b7e4834d2 3b7efde5fe
  3bd2560180 3c34f80713 3ca9e13bf7 3cab5bfe37 3f97b93ca2 3fdb6bfd82 3fdd57b9b0 418ddbec48 419a513df4 41f92a8be7
  42cd336a50 438926d06f 43c878beef 443c1e7046 445a6f4ee1 44ae96a258 45ff8c6aef 4678f93c3a 48f160ba97 4b35f3ab97
  4b4ecb0d7b 4b58289454 4c06b6cc7d 4d375a97e9 4da8da6580 4e9a878833 4f58d6b5d1 4febd0873b 5147055de8 514b046509
  52092d7da8 5273685334 5332fbf3f0 53631e7ed5 53dfd62577 540798777d 5431a52c9f 548fbf22af 563983e495 56b0a4df12
  56bcf9343b 582bf72933 5843ab917a 5868328acb 5967f6414c 5a97ed1b7f 5abefce397 5c5353d27f 5d3c5a22f1 5ece96f09f
  601375946e 603e363ebe 60406026cd 6143860f86 6159dd1c96 6278da5931 637294fb07 644c17f6ca 647ebb4f28 65ca7248c3
  666240388f 66839b9288 66b3dc2b0e 66c68fa579 679e135a79 67cc243afe 6847b6d88c 685159bc92 6874e00c97 690e65d352
  69679373c7 6b47055138 6be97a18f0 6ca10ccc71 6d11f697c7 6dc6d2450b 6e05b9fc42 6e0906690b 6ec1d90e05 6fe6579ef9
  71fbfdc189 728a71516a 7341d4944d 7348c65fbf 7407f0ef99 745f43c4ff 7503406887 7727f89f3c 77494e4df5 77a516a9c3
  77e2091ba2 780756df2f 794cf8d3c3 7959201b33 798e31609d 79b5aafc5a 7a0e573b13 7a502452de 7c89569cc6 7dc608f84f
  7e4e1bf83b 7f1236963f 7f6f3dd834 7fb9faeb4b 8041329437 80d46d30f3 81315fb910 8172c0518b 82ad134d65 82fe2017ab
  857e27ebce 8654096afd 86b76e532b 86e1e42d76 8709a68aed 87868dd724 8839665d4c 88b48f3e3a 88e91ce6e9 8965254b89
  89fad56919 8a14562462 8a76965259 8ba3d1bbce 8c731bfdc6 8cc1791c93 8d6b950c90 8d7e62a341 8e5f45ced4 8e7ebb9209
  8f0dfbcefe 8f5902f655 8fcef269a4 8ff6de26de 9053dd822a 908a94bdd4 90aae55e9f 9184d7acb7 918d620436 92b83edc9e
  95702b8b83 959bf50f41 96f18f7cac 9747bc8fb2 9791de1544 97d159c994 97eb9eeef4 97ed03fd64 97f3e4adb9 982fbb22b5
  98ae9225cb 9957c3db00 996d792e1b 99efe2dbf6 9b5c4e2345 9c7ab44b29 9de97fb7ac 9e14e9aba7 9e6f1697d0 9e9c60d761
  9f430225fb 9f900268ba 9fe83a10fe a09cfe06cb a1435abb62 a15db301b6 a184e414a3 a2b6388d0f a4a8deeb06 a52350e0b2
  a570cbbc7a a691af27a7 a76199128e a7af75b63f a8aeb1588e a965cba432 ac1c0af95a acb8c278a0 acd079adef ad6df05567
  adf5d4f87b ae0b7ee1dd ae0e4f653e af4a3534e6 afdafbd3bc b0c7793e5f b1415fbeb6 b16cbfd6eb b18c010a11 b198cdc989
  b1c6b116f4 b1c93cddb9 b270f4a559 b2b32ee146 b3224dd979 b3c97c9ca4 b4b106fe71 b4d2d5bd0f b53b164190 b59e33dfce
  b5b5d84873 b5c390b217 b5d597625c b63ee2317d b734563d00 b798e51373 b84b7c3fef b8ad2e5fe8 b939eb3d1c ba4bc13738
  ba8403e5e6 bade0d6390 bb73b1ace0 bbc32e4936 bbdc1c9d5e bcb7e26137 bcbda09254 bebf618a4f becc7857be bfac510f43
  c051a58a88 c076c8c50f c0acdfb0e4 c0acf18373 c0ec1fb4f0 c12e534663 c1a9d86f00 c241b49196 c2836c856b c3f36eda28
  c4a564f7cd c4d52a7362 c68fd75279 c7a90357df c7b43133b5 c9ea992498 ca112dd3cd ca47109d9d cad29103e3 cb593ffb55
  cc89e5c4c3 cca0082d9e cccc65c5df cd083f2aaa ce3c082e32 cea532570a cf19b6984e d088d644da d133dbc36a d1e527baf6
  d4023c719f d576cda398 d72065b115 d77683a53c d7aaf168ac d7dc41854a d7f39c07af d838e98108 d87ba36a5f d8da186ca7
  d92a26cfdf da08c5b6c5 db43c578b1 db97e83dad dbb1e21174 dbb212e2b7 dc81b04d76 dd180a18bc de9ead3295 df5eaf2d07
  e2677c5c21 e314b1ad81 e43b1f732e e5737d236e e58c5f82ad e74e4681cd e7515c87e9 e88c4cf46f e89fd86fb6 e97fc6b3ac
  e9a5344754 ea11bd7af9 ea8acb1259 ead419ebe7 eb6f4174a3 ebadcd9c1d ebd1141694 ec220db25c ece31e1570 ed139ee8d4
  edf05bf844 ee7e83eee4 ef3d32e94d f0dec241cb f22b203095 f23435210b f3b1d50c00 f5a764ec55 f5e0f1eff7 f7dc6e480e
  f8453260ca f98dfaed61 f9d13520dd fa37033fc7 fb6a1924fb fc98ee07a5 fd32904119 fd389852f1 fd6e4dc77d fdbb88a48b
  ffd4968fcb
german: >
  012c1d4eb8 01e0f29175 0236032684 02865e7c64 0327073d3c 05e818a69c 0721a2a500 08099cf82a 097df881d7 09e1737ee1
  0a27426e27 0a973c2836 0ac6a5cda2 0b4e2a1a17 0b7ebd4d96 0ca5082d2a 0d449ac342 0d57fd90c8 0e6ff026c1 0ec2caecbe
  0f2fc05c66 0f3faea521 0f6f90248c 0fec019103 10c7b4c77f 10e0841dfc 111bf2d3fa 12364ab4f5 1245d301f7 12c3ea4915
  12d0a5b27c 12df04c2ac 1326aa01d6 137643648b 141b91c558 1453fb285e 146c338d41 14e576d4fc 15d6e36e2d 166747d9f2
  16733cff67 16df5d20e1 173eb69a63 18f2ef1e14 19358293f0 19705f75e2 19a1a4cc4c 1b02d8b029 1b2991d531 1c0540946a
  1c195f5e03 1c9682cd85 1d394e6d27 1da62347af 1e84341b4a 1eb4e7d34b 1ed67d3d9e 1f27539624 1f416a5eb8 2043b138ab
  2077d80e63 207d2ca6fb 2093fd224e 2297333da3 22ab91a76e 22ac86d692 230ee4d61c 23125a5d00 232c50ce07 2354d0c9cc
  254b18d6e9 25cf72648c 2615f660f7 26364a778f 26a5a951eb 26eb180396 271b7c6ebf 279e8c4027 28340b93a7 28cc9b446a
  28dd99d817 29d6c467f9 2a96835afb 2be9cdba38 2c8e80715f 2e7fd9b6ae 2ebbe1c696 2fb1bc8d62 302b42580d 304eddfb80
  30c4dc4934 31210ca5db 3181698722 319b0703b7 31ee903009 3254e23b21 32b90644d0 32ca28c6eb 3402c99e59 3408ad6025
  34bd887f8f 34cf830c19 376079fe0c 3836d7a956 38c22f8068 397746b22c 39d4e5b335 3a0620b9d1 3a3f28e88f 3a8f6d2666
  3b37b0db37 3b58f6214a 3b77b36dfe 3cb5b7ff4f 3d637f8bea 3e2d93ff13 3ed176a90f 3f24a1d480 3f73f55ae9 3f954535a5
  3ff20568d8 4036827975 40719a988a 40fd84ea1b 41470fa17d 41f73a1e53 42093cab2f 426a06c657 42793dd6a1 432ffeceda
  433acf6cba 43b8d2ad18 446bc7647e 4499dae8c2 46262cbdcf 467bb2d5d5 4711bd9ece 47619f1f47 484ccea6d6 48a813dd39
  49989abb20 4ae713b3a3 4bc117552c 4bcb2df950 4d0f9cc2db 4ef31d07a2 4f191d6723 4f24b9ab36 4f452f285e 503923f512
  505d19d214 5074cb6487 50d46b619b 50d6d00b88 50f28ad98d 5162cb6443 51dcf1cac3 520400408a 521ea9ba99 527c6e7dd4
  5356c713f0 53ede3e1d1 54014281c0 54087166a6 559de1c87c 568836bb9c 56a22c30db 58f994c510 59c36bfed6 5d2c8ec3bf
  5d5f928aab 5f9294d5fc 6013b98c32 601691f172 603596e915 60527581e5 608c765efe 61bcc96a1c 6213b8b9a4 62426cb5dd
  6296c0283f 62a44fdcff 62abb8593c 63e2a4c4b1 64a65896f4 6512042d48 658e50cc2f 65d4264f8f 67240a6d1a 676065ea5b
  67d8bcb611 694dff0f5a 6a1df3a251 6a3ee0e45c 6ab877b155 6b823380f0 6b8509b85b 6c755125f3 6c76cdbc72 6d5c7809ca
  6d6c1d70e2 6dc559202f 6ed091185a 7066998e42 7066ea3ee6 7099f0a877 709b0d53b1 70c9282e69 714256cbc9 71c62f48d5
  71fec7bd78 729fe41324 73278f5cfd 74185c360b 7485a895a9 74a741d46e 76134256fb 763f1dbf60 768383ffbe 779fa11c41
  7b13a79b42 7b63031c31 7bdbe2aead 7c2377dcaf 7c605a2a79 7c619c2a46 7ca8814b2c 7d4d8fd5d8 7e0e71f448 7e205e9ef1
  7e6957e806 7f0da99a25 7f5f9d220c 7f722fb4b5 7f74cb8aa1 803eacf210 819bce3c86 820a5f3612 835767a881 845f7ef491
  8482b2a922 84dbbf960e 85dfcfea69 8610c3c69e 86700fd09c 868047c4d0 86a59d3229 86fe30966c 882cb215f4 883a3018f1
  88b26c9b3a 8923c1770c 897c6b5227 8b129b306c 8c786385e0 8c97891552 8cc8b619cf 8cd7853565 8d3120ee0b 8dcdd38d6e
  9033db5d3d 9084081441 90ca1be298 911c56dc87 936c15d814 9575329cb9 958a34deeb 96d4f6f70c 96ddf9e14e 97719545dd
  977e318b75 998ddb6fec 9c1884b42f 9caa8092fc 9d007c7478 9f066074ad 9f0aa1ca86 9f9c461037 9fd335691b a0f4c659da
  a10c214861 a281cca5de a2e7c04dbe a36e947952 a37b126f18 a3c33f0719 a456fad409 a4ff0b8f00 a532664459 a5425d6521
  a55da5fd2e a5cd0b8f3e a6a546b217 a82a3c1bbc aa1c6c991c aa29f1455d abcb256765 abf6ba5857 ac892de864 ad2c20552e
  ae0a0a0e30 b05c5731e8 b0c36e3a50 b17e8ee17d b24a49fc33 b268aab4f4 b3030bc503 b475d17fde b4f25f41dd b4f8f11e90
  b584131b76 b59aaa4b80 b66433a779 b67dcc8a30 b77ddafcd7 b7bc84fb43 b8f26aecf0 b901095552 b901841edf b91faee0f1
  ba7de3f846 bb1c956496 bbfc0b6e25 bc63a5278a bd00dd20fa bde8b451d9 be1dbc71e1 be1ded5edf be62a6891a bedf08b29b
  bfe3f0d895 c0603d4491 c06a01a54c c0b17a9467 c1b0d69b79 c1ee38f963 c2100264d2 c23b9f682b c25613fef9 c339414df6
  c3cebf79cb c4bb2046e3 c4edecaebf c671e028ac c7549fd1b8 c7582613d3 c7ebabcd31 c8d79c8685 c9dcf6168f c9e9e78c17
  ca4ec15756 cdc7027e60 cde72b34b4 cdf7a9f06a ce584bfe7d ce9d9a3b7e cfa336b33d cfaf934b14 cfe5fb80e3 d02f41a4af
  d082c89cee d09d5b414f d1368af1ff d1a39effc9 d29091630d d2d0165c42 d307414edd d39f44fcbd d3e1c20c2f d3edf5f6e3
  d4cb9f2418 d534ba73c2 d60d6600ab d66b5b3943 d6c96d5174 d8aebc0477 d916d4ab64 d967dc038c d97bbe02b2 da48f28c6c
  da80077ca9 daddaabce1 dc29008ebf dc454537f2 dcec2d4212 dd92f079e0 de8c8a110b dfe866d5d4 e02c1216a0 e0a460eaa7
  e1119651d5 e155900f32 e1b43ebb36 e1ffe6fd12 e22ce5fd5b e2f4485ba2 e3dc966bc6 e42b862f26 e44a2b9748 e47d2445f7
  e4c47d4ebe e54aa1bf22 e55dba5060 e588f70c69 e5f48ab4bf e61824002a e8c1271031 e90e1f1263 e9c9fe38d1 e9fd1115ae
  ea16d2b13e ea359f47d3 ea44a31013 ea47e4c8a9 eb32ccbcbd eb528b7c54 ecd61a3935 ed4e47d308 edfec4d3a9 ee74b3aea2
  ee7ad91f75 ef27d0719e f0a086c828 f1a2ed8f11 f1be7c257d f2571c2358 f259be486e f280474f46 f2e88a9484 f2efc4a85d
  f3519e71a5 f56fc7e9ec f59f776ddb f5f050c490 f68e3110f2 f740505cdd f7aa10f336 f7e69628ca f7f0fdac27 f7f823b253
  f8dcd07f06 f9c8a5c0d2 fa08a05efa fa8fc58baa fcb8f5ba0f fecbaf639e ff2ea5d03f ff5396393c ff60f9c5e5
