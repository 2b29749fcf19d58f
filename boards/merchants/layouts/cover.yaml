layers:
  - {use: poster, with: {heading: {en: Regular sailings from six ports, ru: Регулярные рейсы из шести портов}}}
  - {text: "{{ game.title }} · {{ words.rules }}", box: [8%, 100%-11, 84%, 5.5], style: name, size: 11, color: mist}
