format: 2
title: {en: Tribunal, ru: Трибунал}
version: "1.0"
languages: [en, ru]
players: 4-6
minutes: 7-10
credits:
  en: The game’s design is its author’s, who left the draft unsigned. The invented cases, the rulebook and the pictures were made for this edition.
  ru: Игру придумал автор неподписанного черновика. Вымышленные дела, текст правил и рисунки подготовлены для этого издания.

colors:
  soot: {rgb: "#211D1B", cmyk: [0, 0, 0, 100]}
  red: {rgb: "#C9341F", cmyk: [10, 90, 100, 5]}
  ochre: {rgb: "#E5A62E", cmyk: [8, 36, 92, 0]}
  green: {rgb: "#467573", cmyk: [70, 35, 48, 15]}
  sand: {rgb: "#F6E6BF", cmyk: [3, 8, 29, 0]}
  mist: {rgb: "#C8DAD4", cmyk: [22, 6, 16, 0]}

style: {ink: soot, accent: red, tint: sand, title_font: mono, heading_font: mono, size: 11, columns: 2, gutter: 0, cover: cover, page: page}

styles:
  typed: {font: mono, bold: true, hyphenate: false, color: soot, align: center, valign: middle}

tables:
  crimes: crimes.yaml
  sources: sources.yaml

components:
  plot:
    name: {en: Plot cards, ru: Карты сюжета}
    counted: {en: [plot card, plot cards], ru: [карта сюжета, карты сюжета, карт сюжета]}
    size: poker
    # The leanings in these files are model-labelled.
    items: cases/*.yaml
    # A case stays together for sorting, and its order tells nothing of the leaning.
    order: {keep: case}
    face: plot
    back: back-plot
  status:
    name: {en: Status cards, ru: Карты статуса}
    counted: {en: [status card, status cards], ru: [карта статуса, карты статуса, карт статуса]}
    id: hash
    size: poker
    items:
      - each: {case: 1..20, verdict: [guilty, innocent]}
    order: {keep: case}
    face: status
    back: back-status
  roles:
    name: {en: Role cards, ru: Карты ролей}
    counted: {en: [role card, role cards], ru: [карта роли, карты ролей, карт ролей]}
    size: poker
    items: roles.yaml
    face: role
    back: back-roles
  # For the variant "The inquiry". They share the role cards' back: the two are never mixed.
  clues:
    name: {en: Clue cards, ru: Карты следствия}
    counted: {en: [clue card, clue cards], ru: [карта следствия, карты следствия, карт следствия]}
    size: poker
    items:
      - {id: against, verdict: guilty, count: 2}
      - {id: for, verdict: innocent, count: 2}
    face: clue
    back: back-roles
  docket:
    name: {en: The judge’s list, ru: Список судьи}
    counted: {en: [judge’s list, judge’s lists], ru: [список судьи, списка судьи, списков судьи]}
    size: page
    face: docket
    back: docket
  timer:
    name: {en: Watch or timer, ru: Часы или таймер}
    counted: {en: [watch or timer, watches or timers], ru: [таймер или часы, таймера, таймеров]}
    printed: false
    size: 50mm
    shape: circle
    face: timer

box: {face: lid, side: box-wall, back: box-bottom, size: 145x205x72mm}
table: {size: 1400x780mm, face: table}

claims:
  roles: {of: roles, count: 6, unique: number, every: 1 <= number <= 6}
  parties: {of: roles, by: party, count: {bench: 3, prosecution: 1, defence: 2}}
  crimes: {of: crimes, count: 20, unique: case}
  cases: {of: [plot, status, crimes], distinct: {case: 20}}
  case_size: {of: [plot, status], per: case, count: 23}
  plot_deck: {of: plot, count: 420, unique: text}
  case_plot: {of: plot, per: case, count: 21}
  balance: {of: plot, per: case, by: leaning, count: {incriminating: 7, exculpatory: 7, neutral: 7}}
  status_deck: {of: status, count: 40}
  verdicts: {of: status, per: case, by: verdict, count: {guilty: 1, innocent: 1}}
  plot_back: {of: plot, backs: same}
  status_back: {of: status, backs: same}
  decks_apart: {of: [plot, status, roles], backs: differ}
  secret_leaning: {of: plot, hidden: leaning}
  clues: {of: clues, by: verdict, count: {guilty: 2, innocent: 2}}
  clue_back: {of: clues, backs: same}
  one_list: {of: docket, count: 1}

bands:
  cases: {name: {en: Cases, ru: Дела}, of: [plot, status], per: case, face: band}

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  index: {name: {en: Print just one case, ru: Печать одного дела}, text: {en: index.en.md, ru: index.ru.md}}
  notes: {name: {en: Designer’s notes, ru: Заметки к изданию}, text: {en: notes.en.md, ru: notes.ru.md}, optional: true}
