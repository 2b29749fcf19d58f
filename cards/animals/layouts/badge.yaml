# An animal's silhouette on a tile. A junior shows the same tile as the senior that beats it.
layers:
  - {rect: [0, 0, 100%, 100%], radius: 1.6, fill: "{{ 'red' if animal == 'wolf' else 'green' }}"}
  - {icon: "{{ animal }}", box: [8%, 8%, 84%, 84%], color: white}
