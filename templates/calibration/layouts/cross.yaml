layers:
  - {rect: [50%-0.15, 50%-95, 0.3, 190], fill: black}
  - {rect: [50%-95, 50%-0.15, 190, 0.3], fill: black}
  - text:
      en: Print this page on both sides at actual size, just as you will print the cards. Then turn it over.
      ru: Напечатайте эту страницу с двух сторон в реальном размере, так же, как будете печатать карты. Затем переверните её.
    box: [20, 12, 100%-40, 22]
    size: 14
    align: center
