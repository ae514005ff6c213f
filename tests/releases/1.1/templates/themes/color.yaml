# A style for everything printed. Copy this file to templates/themes/NAME.yaml and build with --style NAME.
pictures: paint                       # paint, or line for line art
sky: ["#3550d8", "#8a3cd0", "#ff7a3c"]  # the nebula on backs, box and cover; [] for no sky anywhere
solid: 1.0                            # how much of its color fills a card's index tab, from 0 to 1
wash: 0.05                            # the same for a sector of the board
line_contrast: 3                      # colored lines are lightened or darkened until they reach this contrast
# Optional, for a light ground:
# night: "#0b1024"                    # the sky is a pale wash, and painted jokers get a disc of this color
# monochrome: true                    # whatever their color, text and lines are pure black

pieces:  # cards, board, box and the rulebook's cover
  ground: "#070a14"
  text: "#f5f7fc"
  muted: "#c3cbdf"
  accent: "#ffc65c"
  panel: "#0d1326"

pages:  # the rulebook's inner pages
  ground: "#ffffff"
  text: "#171b29"
  muted: "#555d73"
  accent: "#b4450e"
  panel: "#eef1f8"

jokers:
  shuttle: "#d5e4f7"
  orbit: "#7ff0d2"
  joker: "#ffc65c"
