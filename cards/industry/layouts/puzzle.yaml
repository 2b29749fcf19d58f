# A factory in play, 170 x 118 mm, with the parts `fitted` and the spares `bought`.
layers:
  - {piece: factories, item: "factory-{{ weapon }}"}
  - for: n in fitted + bought
    piece: "{{ 'spares' if n in bought else 'parts' }}"
    item: "{{ 'spare' if n in bought else 'part' }}-{{ weapon }}-{{ n }}"
    box: ["{{ 15 + (n - 1) % 4 * 35 }}", "{{ 22 + (n - 1) // 4 * 35 }}", 35, 35]
