# A band round a pack of cards. It gets `front` (a box), `name`, `label`, the game's `style` and the first card's fields.
layers:
  - {rect: bleed, fill: "{{ tint }}"}
  - {text: "{{ name }}: {{ label }}", box: "{{ front }}", font: "{{ heading_font }}", size: 18, min_size: 6, color: "{{ ink }}", align: center, valign: middle}
