# The strip that a fan shows: the card itself, then what it beats or is beaten by.
layers:
  - {use: badge, if: rank != "junior", box: [0, 0, 12, 12], with: {animal: "{{ kind }}"}}
  - {icon: "{{ kind }}", if: rank == "junior", box: [0, 0, 12, 12], color: soot}
  - text:
      en: "{{ {'senior': 'BEATS', 'junior': 'LOSES TO', 'truce': 'TRUCE'}[rank] }}"
      ru: "{{ {'senior': 'БЬЁТ', 'junior': 'ЕЁ БЬЁТ', 'truce': 'МИР'}[rank] }}"
    box: [0, 13, 12, 3.8]
    font: display
    size: 8.5
    min_size: 8
    color: "{{ 'green' if rank == 'senior' else 'red' }}"
    align: center
  - for: junior in rows('deck', beaten_by=kind)
    icon: "{{ junior.kind }}"
    box: [1.5, "{{ 17.2 + 10 * loop.index0 }}", 9, 9]
    color: soot
  - {use: badge, if: rank == "junior", box: [1.5, 17.2, 9, 9], with: {animal: "{{ beaten_by }}"}}
  - {icon: rotate, if: rank == "truce", box: [2, 17.2, 8, 8], color: soot}
