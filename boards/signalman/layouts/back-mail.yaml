layers:
  - {image: art/back-mail.svg}
