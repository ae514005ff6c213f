# The painted pictures on white. The keys are explained in color.yaml.
pictures: paint
sky: ["#3f6fe8", "#9a55e0", "#ff8a4c"]
night: "#0b1024"
solid: 1.0
wash: 0.03
line_contrast: 3

pieces:
  ground: "#ffffff"
  text: "#171b29"
  muted: "#484f63"
  accent: "#a83f0a"
  panel: "#ffffff"

pages:
  ground: "#ffffff"
  text: "#171b29"
  muted: "#555d73"
  accent: "#b4450e"
  panel: "#eef1f8"

jokers:
  shuttle: "#8fb4ea"
  orbit: "#4fd9b8"
  joker: "#ffc040"
