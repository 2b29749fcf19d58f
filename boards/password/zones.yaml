# In the order of the road. `first` is the zone's first column, and `part` is what its word says in the password.
- {id: medicine, first: 1, ground: rose, color: red, name: {en: Medicine, ru: Лекарства}, part: {en: "Who?", ru: "Кто?"}}
- {id: food, first: 7, ground: sand, color: rust, name: {en: Food, ru: Еда}, part: {en: "Surname?", ru: "Фамилия?"}}
- {id: stream, first: 13, ground: sky, color: blue, name: {en: Stream, ru: Ручей}, part: {en: "How?", ru: "Как? Когда?"}}
- {id: clothing, first: 19, ground: lilac, color: plum, name: {en: Clothing, ru: Одежда}, part: {en: "Does what?", ru: "Действие?"}}
- {id: campfire, first: 25, ground: mist, color: green, name: {en: Campfire, ru: Костёр}, part: {en: "What kind?", ru: "Что?"}}
- {id: weapons, first: 31, ground: khaki, color: soot, name: {en: Weapons, ru: Оружие}, part: {en: "What?", ru: "Кому?"}}
