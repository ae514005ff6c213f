# seventh-ashes 1.4
# The poker deck, 2.5 x 3.5 in. The keys are explained in makeplayingcards.yaml.
name: The Game Crafter
dpi: 300
width: 825
height: 1125
bleed: 37.5
safe_width: 675
safe_height: 975
booklet: {width: 1575, height: 2475}  # the large booklet, 5 x 8 in
board: {width: 8175, height: 5475}    # the six-fold board, 27 x 18 in
