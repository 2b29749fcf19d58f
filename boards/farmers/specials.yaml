# The reminders under the field and in the rulebook's summary, which draws `marks` and `lit`.
- id: double
  marks: "...... ..4... .444.. ..4... ...... ......"
  lit: [[2, 3], [3, 2], [3, 3], [3, 4], [4, 3]]
  title: {en: "First roll: a double", ru: "Первый бросок: дубль"}
  text:
    en: "The effect hits a cross of five cells. On a double one, miss your turn."
    ru: "Событие задевает крест из пяти клеток. Но две единицы — пропуск хода."
- id: raid
  marks: ".6..4. ...... ..6M6. 2..... ...4.. ......"
  lit: [[3, 4]]
  title: {en: "First roll: 1 and 6", ru: "Первый бросок: 1 и 6"}
  text:
    en: "Sow wheat, or visit a rival’s field: roll one die for the effect (a 1 does nothing)."
    ru: "Сейте пшеницу или идите на чужое поле: событие решит один кубик (1 — ничего)."
- id: blast
  marks: "6....2 ...... ....4. ..*... 4..... ....6."
  lit: [[1, 3], [2, 3], [3, 3], [4, 3], [5, 3], [6, 3]]
  title: {en: A mine is hit, ru: Попали в мину}
  text:
    en: "Roll a die: 1–3 clears its column, 4–6 its row. Mines in that line explode too."
    ru: "Бросьте кубик: 1–3 — сотрите столбец, 4–6 — строку. Задетые мины тоже рвутся."
