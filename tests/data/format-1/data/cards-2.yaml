- suit: sea
  rank: 1
  items:
    - {title: No, secret: cook, tags: [early], count: 3, text: "010 1:30 1.10 {{ x }}", note: null}
