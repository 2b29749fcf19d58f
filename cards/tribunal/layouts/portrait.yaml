# The role `who` before a disc, in a square box.
layers:
  - let: {tone: "{{ row('roles', id=who).disc }}"}
  - {ellipse: [8%, 2%, 84%, 84%], fill: "{{ 'ochre' if tone == 'sand' else 'sand' }}"}
  - {ellipse: [12%, 6%, 76%, 76%], fill: "{{ tone }}"}
  - {image: "art/roles/{{ who }}.svg"}
  - {rect: [3%, 91%, 94%, 3.5%], fill: soot}
  - {rect: [6%, 95.5%, 88%, 1.5%], fill: red}
