# The poker deck, 2.5 x 3.5 in. The keys are explained in makeplayingcards.yaml.
name: The Game Crafter
dpi: 300
width: 825
height: 1125
bleed: 37.5
safe_width: 675
safe_height: 975
