# A print shop's poker-size card. Copy this file to templates/shops/NAME.yaml and run `ashes export NAME`.
# All lengths are pixels. docs/exports.md says where these figures are from.
name: MakePlayingCards
dpi: 300
width: 816        # the whole file, bleed included
height: 1110
bleed: 36         # cut off on each side
safe_width: 684   # centered; all text must lie within it
safe_height: 981
