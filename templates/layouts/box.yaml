# A tuck box. A game may replace this layout, or name its lid's layout `box`, and its tuck boxes then use the part.
layers:
  - use: parts/tuck-box
