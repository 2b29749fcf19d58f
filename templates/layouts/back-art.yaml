# A back that is one drawing: art/back.svg, or the file that `with: {file: …}` names.
layers:
  - {image: "{{ file | default('art/back.svg') }}", box: [0, 0, 100%, 100%]}
