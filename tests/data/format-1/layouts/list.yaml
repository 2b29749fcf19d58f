layers:
  - {markdown: list.md, box: [10, 10, 100%-20, 100], size: 12, min_size: 9, with: {heading: Sheet}}
