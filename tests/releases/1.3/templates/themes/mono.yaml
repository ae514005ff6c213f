# Pure black, for a laser printer. The keys are explained in color.yaml.
pictures: line
sky: []
monochrome: true
solid: 1.0
wash: 0.0
line_contrast: 21

pieces: &black
  ground: "#ffffff"
  text: "#000000"
  muted: "#000000"
  accent: "#000000"
  panel: "#ffffff"

pages: *black

jokers:
  shuttle: "#000000"
  orbit: "#000000"
  joker: "#000000"
