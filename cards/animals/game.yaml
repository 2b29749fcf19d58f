format: 2
title: {en: Animals at War, ru: Звери на войне}
version: "1.0"
languages: [en, ru]
players: [2, 4]
minutes: 10-15
credits:
  en: The game is by the author of an unsigned Russian draft. The words and pictures were made for this edition.
  ru: Игру придумал автор неподписанного черновика. Текст и рисунки подготовлены для этого издания.

colors:
  soot: {rgb: "#211D1B", cmyk: [0, 0, 0, 100]}
  red: {rgb: "#C9341F", cmyk: [10, 90, 100, 5]}
  ochre: {rgb: "#E5A62E", cmyk: [8, 36, 92, 0]}
  green: {rgb: "#467573", cmyk: [70, 35, 48, 15]}
  sand: {rgb: "#F6E6BF", cmyk: [3, 8, 29, 0]}
  mist: {rgb: "#C8DAD4", cmyk: [22, 6, 16, 0]}

style: {look: classic, ink: soot, accent: red, tint: sand, size: 13, columns: 2, gutter: 0, cover: cover, page: page}

styles:
  label: {font: display, size: 7.5, min_size: 7, leading: 0.95, hyphenate: false, color: soot, align: center}
  lettering: {font: serif, bold: true, leading: 1, hyphenate: false, color: soot, align: center, valign: middle}

components:
  deck:
    name: {en: Cards, ru: Карты}
    counted: {en: [card, cards], ru: [карта, карты, карт]}
    size: poker
    items: deck.yaml
    face: face
    back: back

box: {face: cover, side: box-wall, back: box-bottom, size: 110x155x20mm}
table: {size: 600x440mm, face: table}

claims:
  deck: {of: deck, count: 34}
  ranks: {of: deck, by: rank, count: {senior: 16, junior: 16, truce: 2}}
  seniors: {of: deck, where: {rank: senior}, by: kind, count: 4}
  animals: {of: deck, where: {rank: senior}, distinct: {kind: 4}}
  juniors: {of: deck, where: {rank: junior}, by: kind, count: 2}
  wolves: {of: deck, where: {kind: wolf}, count: 2, every: rank == "truce"}
  beats:
    of: deck
    where: {rank: junior}
    by: [beaten_by, kind]
    count:
      dolphin: {diver: 2, charge: 2}
      dog: {wounded: 2, dispatch: 2}
      pigeon: {cavalry: 2, fleet: 2}
      cat: {chlorine: 2, phosgene: 2}
  unbeatable: {of: deck, where: {rank: [senior, truce]}, every: not beaten_by}
  one_back: {of: deck, backs: same}

playtest:
  bots: careful
  ends: 100%
  # At 30 seconds a bout, the usual 20 take ten minutes. Four animals can end a game much sooner.
  turns: 1-38
  fair: 5%
  notes: {truces: 0-2}

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  notes:
    name: {en: Designer’s notes, ru: Заметки к изданию}
    text: {en: notes.en.md, ru: notes.ru.md}
    optional: true
