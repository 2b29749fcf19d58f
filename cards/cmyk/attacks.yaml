count: 4
items:
  - id: transfer
    kind: transfer
    title: {en: Ink transfer, ru: Переливание чернил}
    effect:
      en: Take any 2 ink cards from one rival.
      ru: Заберите у одного соперника 2 любые карты чернил.
  - id: jam
    kind: jam
    title: {en: Paper jam, ru: Замятие листа}
    effect:
      en: Pick a rival. They miss their next turn.
      ru: Выберите соперника. Он пропустит свой следующий ход.
  - id: change
    kind: change
    title: {en: Cartridge change, ru: Смена картриджа}
    effect:
      en: Shuffle all ink in hands and deal it equally. Shuffle the mat’s ink into sixes.
      ru: Чернила с рук смешайте и раздайте поровну, с поля — смешайте и выложите по 6.
