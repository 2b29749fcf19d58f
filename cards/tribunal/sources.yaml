# Where a plot card's evidence comes from, and how that kind looks. Every source has cards of every leaning.
- {id: witness, name: {en: Testimony, ru: Показание свидетеля}, font: mono, italic: false, label: soot}
- {id: record, name: {en: From the records, ru: Из документов}, font: mono, italic: false, label: white}
- {id: letter, name: {en: Private papers, ru: Из личных бумаг}, font: serif, italic: true, label: red}
- {id: exhibit, name: {en: Exhibit, ru: Вещественное доказательство}, font: sans, italic: false, label: soot}
- {id: expert, name: {en: Expert’s opinion, ru: Мнение эксперта}, font: serif, italic: false, label: white}
- {id: rumour, name: {en: Hearsay, ru: По слухам}, font: sans, italic: true, label: white}
