# A print shop's poker-size card. Copy this file to templates/shops/NAME.yaml and run `ashes export NAME`.
# All lengths are pixels. docs/exports.md says where these figures are from.
name: MakePlayingCards
dpi: 300
width: 816        # the whole file, bleed included
height: 1110
bleed: 36         # cut off on each side
safe_width: 684   # centered; all text must lie within it
safe_height: 981
# Optional:
# format: jpg                 # of the cards; png by default
# all_within_safe_area: true  # not only text: the index tabs move inward too
# ink_limit: 300              # in percent; with it, the shop takes --icc
# booklet: {width: 1575, height: 2475}  # a page of the rulebook, bleed included
# board: {width: 8175, height: 5475}
