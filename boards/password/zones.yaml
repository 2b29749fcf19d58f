# In the order of the road. `first` is the zone's first column.
- {id: medicine, first: 1, ground: mist, name: {en: Medicine, ru: Лекарства}}
- {id: food, first: 7, ground: sand, name: {en: Food, ru: Еда}}
- {id: stream, first: 13, ground: mist, name: {en: Stream, ru: Ручей}}
- {id: clothing, first: 19, ground: sand, name: {en: Clothing, ru: Одежда}}
- {id: campfire, first: 25, ground: mist, name: {en: Campfire, ru: Костёр}}
- {id: weapons, first: 31, ground: sand, name: {en: Weapons, ru: Оружие}}
