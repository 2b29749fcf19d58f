# What `pnp new --from TABLE` knows of the stock designs: the fields that each reads, and the size and back that it gets.
designs:
  trading-card: {size: poker, back: back-rays, fields: [title, cost, art, icon, type, text, flavour, attack, defence, health, color]}
  spell-card: {size: poker, back: back-rings, fields: [title, cost, art, icon, type, text, flavour, color]}
  party-card: {size: poker, back: back-title, fields: [title, cost, art, icon, type, text, color]}
  playing-card: {size: poker, back: back-lattice, fields: [rank, suit, title, art, icon, text, color]}
  tarot-card: {size: tarot, back: back-rings, fields: [title, number, cost, art, icon, type, text, color]}
  counter: {size: 25mm, back: face, fields: [title, value, art, icon, text, color]}
  card: {size: poker, back: back-title, fields: [title, art, icon, text]}

# The names that a column may have, in lower case. "* cost" is any name whose last word is cost.
columns:
  title: [title, name, card, card name, card title, question, prompt, word, название, имя, заголовок, карта, вопрос, слово]
  text: ["* text", description, effect, rules, ability, meaning, answer, текст, описание, эффект, способность, ответ]
  flavour: [flavour, flavor, flavour text, flavor text, quote, lore, цитата, художественный текст]
  cost: ["* cost", mana, price, стоимость, цена, мана]
  type: [type, card type, type line, kind, category, school, тип, вид, категория, школа]
  attack: [attack, atk, power, strength, атака, сила]
  defence: [defence, defense, def, guard, toughness, armour, armor, защита, броня]
  health: [health, hp, life, hit points, здоровье, жизнь]
  rank: [rank, ранг, достоинство]
  suit: [suit, масть]
  number: [number, numeral, номер]
  value: [value, points, номинал, очки]
  color: [color, colour, цвет]
  icon: [icon, symbol, значок, иконка]
  # A designer's own notes, which are not printed.
  art: ["* art", "* image", "* picture", artwork, illustration, "* картинка", "* рисунок", "* иллюстрация", арт]
  notes: ["* notes", note, "* comments", "* comment", "* todo", to do, remarks, remark, "* заметки", заметка, "* примечания", примечание, "* комментарии", комментарий]
  # The cards get a colour for each value of the first such column that has only a few.
  group: [faction, sheet, school, class, element, house, team, category, type, kind, фракция, школа, класс, стихия, категория, тип]
  # Columns that point to a design.
  tarot-card: [arcana, upright, reversed, аркан]
  spell-card: [school, casting time, duration, components, школа, длительность, компоненты]
  party-card: [question, prompt, answer, dare, word, вопрос, ответ, задание, слово]

colors: ["#467573", "#c9341f", "#2f5584", "#d9992b", "#6d4577", "#5d7f3a", "#8a5a3c", "#5f6b76"]
