layers:
  # The stock card, told which column goes where. Replace it with layers of your own when you outgrow it.
  - use: card
    with:<PARTS>
      facts:<FACTS>
