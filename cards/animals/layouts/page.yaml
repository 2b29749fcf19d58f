# Paw prints climb the outer margin, and the animals parade along the head of the page.
layers:
  - let: {edge: "{{ piece.width - 14.5 if page.number % 2 else 6 }}"}
  - for: step in range(13)
    icon: paw
    box: ["{{ edge + step % 2 * 3.5 }}", "{{ 8 + step * 6.8 }}%", 5, 5]
    rotate: "{{ 14 if step % 2 else -14 }}"
    color: ochre
  - {for: n in range(3), use: parade, box: ["{{ 8 + n * 28 }}%", 4.8, 28%, 8]}
