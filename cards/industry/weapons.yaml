# Each weapon has a drawing, art/WEAPON.svg, twice as wide as it is high, and a silhouette, icons/WEAPON.svg.
- weapon: zeppelin
  name: {en: Zeppelin, ru: Цеппелин}
  works: {en: Airship yard, ru: Воздухоплавательная верфь}
- weapon: train
  name: {en: Armoured train, ru: Бронепоезд}
  works: {en: Locomotive works, ru: Паровозостроительный завод}
- weapon: cruiser
  name: {en: Cruiser, ru: Крейсер}
  works: {en: Naval dockyard, ru: Судостроительный завод}
- weapon: aeroplane
  name: {en: Aeroplane, ru: Самолёт}
  works: {en: Aircraft factory, ru: Авиационный завод}
- weapon: tank
  name: {en: Tank, ru: Танк}
  works: {en: Engineering works, ru: Машиностроительный завод}
