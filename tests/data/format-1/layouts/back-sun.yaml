layers:
  - {rect: bleed, fill: gold}
