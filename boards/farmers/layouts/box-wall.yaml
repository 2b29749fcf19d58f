layers:
  - background: green
  - {ellipse: [5, 50%-10, 20, 20], fill: sand}
  - {image: art/turnip.svg, box: [7, 50%-8, 16, 16]}
  - {ellipse: [100%-25, 50%-10, 20, 20], fill: sand}
  - {image: art/mine.svg, box: [100%-23, 50%-9, 16, 16]}
  - {text: "{{ game.title | upper }}", box: [28, 4, 100%-56, 100%-8], style: name, size: 26, min_size: 16, color: sand}
