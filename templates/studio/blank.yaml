# Layers go bottom first. A box is [x, y, width, height] in mm from the top left.
layers:
  - background: white
