# A card's picture is art/events/ID.svg, and its title and effect are in kinds.yaml.
- kind: intel
  items:
    - {id: tracks, value: 1, count: 15, note: {en: Fresh tracks, ru: Свежие следы}}
    - {id: telephone, value: 2, count: 10, note: {en: A tapped line, ru: Перехват разговора}}
    - {id: camera, value: 5, count: 7, note: {en: Photos of the guns, ru: Снимки батареи}}
    - {id: orders, value: 10, count: 3, note: {en: The plan of attack, ru: План наступления}}
- value: 0
  items:
    - {id: map, kind: map, count: 10, note: {en: "Next turn: go 1–6, draw", ru: Ход на 1–6 и событие}}
    - {id: cutters, kind: manoeuvre, count: 5, note: {en: Cancels a bad card, ru: Отменяет неудачу}}
    - {id: patrol, kind: patrol, count: 10, note: {en: Miss a turn, ru: Пропустите ход}}
    - {id: capture, kind: capture, count: 5, note: {en: 3 rolls a turn to escape, ru: На побег 3 броска в ход}}
    - {id: loss, kind: loss, count: 5, note: {en: One card to the deck, ru: Одну карточку в колоду}}
- kind: nothing
  value: 0
  items:
    - {id: crow, count: 5, note: {en: Only a crow, ru: Только ворона}}
    - {id: rain, count: 5, note: {en: Only the rain, ru: Только дождь}}
    - {id: boot, count: 5, note: {en: Only an old boot, ru: Только старый ботинок}}
    - {id: rat, count: 5, note: {en: Only a rat, ru: Только крыса}}
    - {id: poppies, count: 5, note: {en: Only poppies, ru: Только маки}}
    - {id: wheel, count: 5, note: {en: Only a broken wheel, ru: Только колесо}}
