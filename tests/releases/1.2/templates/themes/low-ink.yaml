# Line art on white. The keys are explained in color.yaml.
pictures: line
sky: []
solid: 0.3
wash: 0.0
line_contrast: 4.5

pieces:
  ground: "#ffffff"
  text: "#171b29"
  muted: "#555d73"
  accent: "#b4450e"
  panel: "#ffffff"

pages:
  ground: "#ffffff"
  text: "#171b29"
  muted: "#555d73"
  accent: "#b4450e"
  panel: "#f5f6fa"

jokers:
  shuttle: "#3b5b8c"
  orbit: "#0b7a68"
  joker: "#a5620a"
