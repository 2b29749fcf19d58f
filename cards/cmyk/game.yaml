format: 2
title: CMYK
version: "1.0"
languages: [en, ru]
players: 2-4
minutes: 30-45
credits:
  en: The game and its world are by the author of an unsigned Russian draft. The words, the drawings and the mix of cards were made for this edition.
  ru: Игру и её мир придумал автор неподписанного черновика. Тексты, рисунки и состав колод созданы для этого издания.

colors:
  C: {rgb: "#00AEEF", cmyk: [100, 0, 0, 0]}
  M: {rgb: "#EC008C", cmyk: [0, 100, 0, 0]}
  Y: {rgb: "#FFEB00", cmyk: [0, 0, 100, 0]}
  K: {rgb: "#231F20", cmyk: [0, 0, 0, 100]}
  # Each tint is one plate too.
  ice: {rgb: "#C7EAFB", cmyk: [20, 0, 0, 0]}
  blush: {rgb: "#FAD5E5", cmyk: [0, 20, 0, 0]}
  cream: {rgb: "#FFF7AE", cmyk: [0, 0, 40, 0]}
  grey: {rgb: "#DCDDDE", cmyk: [0, 0, 0, 15]}

style:
  look: modern
  columns: 3
  ink: K
  accent: M
  tint: ice
  font: sans
  title_font: mono
  heading_font: mono
  size: 9.5
  cover: cover
  page: page

box: {face: lid, side: box-wall, back: box-bottom}
table: {size: 860x440mm, face: table}

styles:
  glitch: {color: C}
  terminal: {font: mono, bold: true, leading: 1, hyphenate: false}

tables:
  # `label` is the colour that reads on the plate. `machine` is pictured in the rulebook and on the box.
  plates:
    - {id: C, label: K, machine: printer}
    - {id: M, label: white, machine: copier}
    - {id: Y, label: K, machine: fax}
    - {id: K, label: white, machine: plotter}
  levels:
    - {difficulty: 1, plate: C, tint: ice}
    - {difficulty: 2, plate: M, tint: blush}
    - {difficulty: 3, plate: Y, tint: cream}

components:
  ink:
    name: {en: Ink cards, ru: Карты чернил}
    counted: {en: [ink card, ink cards], ru: [карта чернил, карты чернил, карт чернил]}
    size: mini
    items: ink.yaml
    face: ink
    back: back-ink
  tasks:
    name: {en: Task cards, ru: Карты заданий}
    counted: {en: [task, tasks], ru: [задание, задания, заданий]}
    size: mini
    items: tasks.yaml
    order: {keep: difficulty, seed: 1}
    face: task
    back: back-tasks
  attacks:
    name: {en: Cyberattacks, ru: Кибератаки}
    counted: {en: [cyberattack, cyberattacks], ru: [кибератака, кибератаки, кибератак]}
    size: mini
    items: attacks.yaml
    face: attack
    back: back-attacks
  references:
    name: {en: Reference cards, ru: Памятки}
    counted: {en: [reference card, reference cards], ru: [памятка, памятки, памяток]}
    size: mini
    items: [{id: reference, count: 4}]
    face: reference
    back: actions
  tokens:
    name: {en: Tokens, ru: Жетоны}
    counted: {en: [token, tokens], ru: [жетон, жетона, жетонов]}
    size: 20mm
    shape: circle
    items: [{id: token, count: 24}]
    face: chip
    back: chip
  marker:
    name: {en: Round marker, ru: Маркер круга}
    counted: {en: [round marker, round markers], ru: [маркер круга, маркера круга, маркеров круга]}
    size: 20mm
    shape: circle
    face: marker
    back: marker
  badge:
    name: {en: Administrator’s badge, ru: Бейдж администратора}
    counted: {en: [badge, badges], ru: [бейдж, бейджа, бейджей]}
    size: 85x54mm
    face: badge
  field:
    name: {en: Mat, ru: Поле}
    counted: {en: [mat, mats], ru: [поле, поля, полей]}
    size: 500x350mm
    face: field
    items: [{each: {number: 1..14}}]
    map: {along: M 194 24 H 480, size: 20mm, shape: circle, face: round}

claims:
  ink_deck: {of: ink, count: 72, every: background != text}
  pairs: {of: ink, by: [background, text], count: 6}
  backgrounds: {of: ink, by: background, count: {C: 18, M: 18, Y: 18, K: 18}}
  texts: {of: ink, by: text, count: {C: 18, M: 18, Y: 18, K: 18}}
  task_deck: {of: tasks, count: 48, unique: title, every: wants | length == difficulty}
  difficulties: {of: tasks, by: difficulty, count: {1: 24, 2: 12, 3: 12}}
  demand: {of: tasks, by: wants, count: 7}
  attack_deck: {of: attacks, count: 12}
  attack_kinds: {of: attacks, by: kind, count: {transfer: 4, jam: 4, change: 4}}
  tokens: {of: tokens, count: 24}
  references: {of: references, count: 4}
  badge: {of: badge, count: 1}
  marker: {of: marker, count: 1}
  rounds: {of: field, count: 14}
  ink_back: {of: ink, backs: same}
  attack_back: {of: attacks, backs: same}
  task_back: {of: tasks, per: difficulty, backs: same}
  levels_apart: {of: tasks, by: difficulty, backs: differ}
  decks_apart: {of: [ink, tasks, attacks, references], backs: differ}

variants:
  malware:
    en: At the start of rounds 5 and 10, every player draws a cyberattack for free.
    ru: В начале 5-го и 10-го кругов каждый бесплатно берёт кибератаку.

playtest:
  bots: careful
  ends: 100%
  # 30 to 45 minutes, at 50 seconds a turn in a short game and 45 in a long one.
  turns: 36-60
  fair: 5%
  notes: {most tokens held: 0-24}
  variants:
    malware: {ends: 100%, fair: 5%}

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  notes: {name: {en: Designer’s notes, ru: Заметки к изданию}, text: {en: notes.en.md, ru: notes.ru.md}, optional: true}
