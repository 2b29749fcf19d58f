# Where a plot card's evidence comes from. Every source has cards of every leaning.
- {id: witness, name: {en: Testimony, ru: Показание свидетеля}}
- {id: record, name: {en: From the records, ru: Из документов}}
- {id: letter, name: {en: Private papers, ru: Из личных бумаг}}
- {id: exhibit, name: {en: Exhibit, ru: Вещественное доказательство}}
- {id: expert, name: {en: Expert’s opinion, ru: Мнение эксперта}}
- {id: rumour, name: {en: Hearsay, ru: По слухам}}
