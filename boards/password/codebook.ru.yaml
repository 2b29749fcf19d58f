# The words that a password may use: eight to a zone, of six letters each.
- zone: medicine
  items:
    - {word: АМПУЛА}
    - {word: АПТЕКА}
    - {word: ДОКТОР}
    - {word: ПАЛАТА}
    - {word: ПИЛЮЛЯ}
    - {word: ПИНЦЕТ}
    - {word: РЕЦЕПТ}
    - {word: ХИРУРГ}
- zone: food
  items:
    - {word: БУБЛИК}
    - {word: ГАЛЕТА}
    - {word: ГРЕЧКА}
    - {word: МОЛОКО}
    - {word: ОГУРЕЦ}
    - {word: СУХАРЬ}
    - {word: ТВОРОГ}
    - {word: ЯБЛОКО}
- zone: stream
  items:
    - {word: ГАЛЬКА}
    - {word: ЗАВОДЬ}
    - {word: КАРАСЬ}
    - {word: МОСТИК}
    - {word: ОСТРОВ}
    - {word: ПРИТОК}
    - {word: РОДНИК}
    - {word: ФОРЕЛЬ}
- zone: clothing
  items:
    - {word: БАШЛЫК}
    - {word: КАРМАН}
    - {word: МУНДИР}
    - {word: ПАПАХА}
    - {word: РЕМЕНЬ}
    - {word: РУБАХА}
    - {word: САПОГИ}
    - {word: ШИНЕЛЬ}
- zone: campfire
  items:
    - {word: КОПОТЬ}
    - {word: ЛУЧИНА}
    - {word: ОГНИВО}
    - {word: ОПИЛКИ}
    - {word: ПОЛЕНО}
    - {word: ПРИВАЛ}
    - {word: СПИЧКА}
    - {word: ЧАЙНИК}
- zone: weapons
  items:
    - {word: ГИЛЬЗА}
    - {word: ЗАТВОР}
    - {word: КИНЖАЛ}
    - {word: МУШКЕТ}
    - {word: ПАТРОН}
    - {word: ПРИЦЕЛ}
    - {word: СНАРЯД}
    - {word: ШОМПОЛ}
