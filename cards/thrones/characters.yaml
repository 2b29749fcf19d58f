# One badge and one cell of the map each. A character with no `name` goes by surname and number.
- {id: stark, house: stark, each: {number: 1..4}}
- {id: tully, house: tully, each: {number: 1..2}}
- {id: lannister, house: lannister, each: {number: 1..3}}
- {id: baratheon, house: baratheon, each: {number: 1..3}}
- house: targaryen
  items:
    - {id: daenerys, number: 1, name: {en: Daenerys, ru: Дейнерис}}
    - {id: drogo, number: 2, name: {en: Khal Drogo, ru: Кхал Дрого}}
    - {id: jorah, number: 3, name: {en: Jorah Mormont, ru: Джорах Мормонт}}
- {id: greyjoy, house: greyjoy, each: {number: 1..3}}
- {id: martell, house: martell, each: {number: 1..3}}
- {id: arryn, house: arryn, each: {number: 1..3}}
- {id: tyrell, house: tyrell, each: {number: 1..3}}
