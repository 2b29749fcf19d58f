# The emblem of the case `of_case`, in a square box. Neighbouring cases have rings of different colours.
layers:
  - {ellipse: [0, 0, 100%, 100%], fill: "{{ ['soot', 'red', 'green', 'ochre'][of_case % 4] }}"}
  - {ellipse: [5%, 5%, 90%, 90%], fill: white}
  - {image: "art/emblems/{{ of_case }}.svg", box: [12%, 12%, 76%, 76%]}
