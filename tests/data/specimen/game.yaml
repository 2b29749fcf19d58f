# For the reference pictures. In each component, an item differs from the first in one key.
format: 2
title: Specimen
components:
  text:
    size: 30mm
    face: text
    items:
      - {color: black, align: left, valign: top, font: serif, bold: no, italic: no, leading: 1.2, tracking: 0, items: [
          {id: plain}, {id: red, color: "#dd0000"}, {id: middle, valign: middle}, {id: bottom, valign: bottom},
          {id: center, align: center}, {id: right, align: right}, {id: justify, align: justify}, {id: sans, font: sans},
          {id: bold, bold: yes}, {id: italic, italic: yes}, {id: open, leading: 1.6}, {id: spaced, tracking: 0.1}]}
  shape:
    size: 30mm
    face: shape
    items:
      - {fill: "#e5a62e", stroke: black, width: 1, dash: 0, radius: 0, turn: 0, opacity: 1, items: [
          {id: plain}, {id: green, fill: "#467573"}, {id: red, stroke: "#dd0000"}, {id: thick, width: 2},
          {id: dashed, dash: 2}, {id: round, radius: 4}, {id: turned, turn: 20}, {id: faint, opacity: 0.5}]}
