# Cards of 59 x 91 mm, with 3 mm of bleed and 4 mm more to the safe area. The keys are explained in makeplayingcards.yaml.
name: MeinSpiel
dpi: 300
width: 768
height: 1146
bleed: 35.433
safe_width: 603
safe_height: 981
format: jpg
all_within_safe_area: true
ink_limit: 300
