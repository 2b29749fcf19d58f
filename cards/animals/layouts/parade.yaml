layers:
  - for: animal in ['wolf', 'cat', 'dolphin', 'dog', 'pigeon']
    icon: "{{ animal }}"
    box: ["{{ loop.index0 * 20 }}%", 0, 20%, 100%]
    color: "{{ 'red' if animal == 'wolf' else 'green' }}"
  - {rect: [0, 100%-0.2, 100%, 0.5], fill: ochre}
