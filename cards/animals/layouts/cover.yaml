layers:
  - for: animal in ['dolphin', 'dog', 'wolf', 'pigeon', 'cat']
    image: "art/{{ animal }}.svg"
    box: ["{{ loop.index0 * 34.5 }}", 0, 34, 34]
