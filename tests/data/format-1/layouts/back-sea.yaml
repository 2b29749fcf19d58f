layers:
  - background: sea
