layers:
  - {image: "art/signalmen/{{ id }}.svg", box: [0.8, 1, 16.4, 26.4]}
  - {rect: [-3.2, 28, 100%+6.4, 9.2], fill: "{{ id }}"}
  - {icon: "{{ sign }}", box: [50%-2.2, 28.7, 4.4, 4.4], color: white}
