# The four who are at every trial, in a row.
layers:
  - for: role in ['judge', 'prosecutor', 'defender', 'defendant']
    use: portrait
    box: ["{{ loop.index0 * 25 }}%", 0, 25%, 100%]
    with: {who: "{{ role }}"}
