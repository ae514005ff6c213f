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
renamed: []
untrue:
- message: '**%(title)s** is a game by %(authors)s, published in %(year)s by %(publisher)s, with graphics by %(graphics)s.'
  if_changed:
  - variant
  instead: '**%(title)s** is printed here as a variant. The original is a game by %(authors)s, published in %(year)s
    by %(publisher)s, with graphics by %(graphics)s.'
