# The strip that a fan shows: the card itself, then what it beats or is beaten by. Each silhouette is named.
layers:
  - {use: badge, if: rank != "junior", box: [0.5, 0, 12, 12], with: {animal: "{{ kind }}"}}
  - {icon: "{{ kind }}", if: rank == "junior", box: [0.5, 0, 12, 12], color: soot}
  - {text: "{{ name }}", if: rank == "junior", box: [0, 12.2, 13, 6.2], style: label}
  - box: [0, "{{ 19 if rank == 'junior' else 13 }}", 13, 37]
    align: center
    column:
      - text:
          en: "{{ {'senior': 'BEATS', 'junior': 'LOSES TO', 'truce': 'TRUCE'}[rank] }}"
          ru: "{{ {'senior': 'БЬЁТ', 'junior': 'КТО БЬЁТ', 'truce': 'ПЕРЕМИРИЕ'}[rank] }}"
        style: label
        size: 8.5
        color: "{{ 'green' if rank == 'senior' else 'red' }}"
      - for: junior in rows('deck', beaten_by=kind)
        align: center
        padding: [0.4, 0]
        column:
          - {icon: "{{ junior.kind }}", width: 9, height: 9, color: soot}
          - {text: "{{ junior.as_object }}", style: label, width: 13}
      - {use: badge, if: rank == "junior", width: 9, height: 9, with: {animal: "{{ beaten_by }}"}}
      - {icon: rotate, if: rank == "truce", width: 8, height: 8, color: soot}
