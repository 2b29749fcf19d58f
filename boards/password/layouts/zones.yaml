# Each zone's view, and its six things.
layers:
  - for: zone in rows('zones')
    box: ["{{ 87 * (loop.index0 % 2) }}", "{{ 32 * (loop.index0 // 2) }}", 83, 30]
    group:
      - {image: "art/zones/{{ zone.id }}.svg", box: [0, 0, 83, 17.5], fit: cover, focus: bottom}
      - {rect: [0, 17.4, 83, 12], fill: "{{ zone.color }}"}
      - {text: "{{ zone.name }}", box: [1.5, 17.4, 19, 12], font: display, size: 10.5, color: white, valign: middle}
      - for: thing in rows('items', zone=zone.id, reserve='no')
        box: ["{{ 20.4 + 10.4 * loop.index0 }}", 18.5, 9.8, 9.8]
        group:
          - {ellipse: [0, 0, 100%, 100%], fill: white}
          - {image: "art/things/{{ thing.id.rsplit('-', 1)[0] }}.svg", box: [8%, 8%, 84%, 84%]}
