# What a soldier finds on the way: six things a zone. Each has a picture, art/things/<id>.svg.

- {id: bandage, zone: medicine, name: {en: Bandage, ru: Бинт}}
- {id: syringe, zone: medicine, name: {en: Syringe, ru: Шприц}}
- {id: mixture, zone: medicine, name: {en: Mixture, ru: Микстура}}
- {id: thermometer, zone: medicine, name: {en: Thermometer, ru: Градусник}}
- {id: crutch, zone: medicine, name: {en: Crutch, ru: Костыль}}
- {id: scissors, zone: medicine, name: {en: Scissors, ru: Ножницы}}

- {id: bread, zone: food, name: {en: Bread, ru: Хлеб}}
- {id: tin, zone: food, name: {en: Tinned meat, ru: Тушёнка}}
- {id: sausage, zone: food, name: {en: Sausage, ru: Колбаса}}
- {id: cheese, zone: food, name: {en: Cheese, ru: Сыр}}
- {id: apple, zone: food, name: {en: Apple, ru: Яблоко}}
- {id: carrot, zone: food, name: {en: Carrot, ru: Морковь}}

- {id: flask, zone: stream, name: {en: Flask, ru: Фляга}}
- {id: bucket, zone: stream, name: {en: Bucket, ru: Ведро}}
- {id: mug, zone: stream, name: {en: Mug, ru: Кружка}}
- {id: fish, zone: stream, name: {en: Fish, ru: Рыба}}
- {id: crayfish, zone: stream, name: {en: Crayfish, ru: Рак}}
- {id: boat, zone: stream, name: {en: Boat, ru: Лодка}}

- {id: greatcoat, zone: clothing, name: {en: Greatcoat, ru: Шинель}}
- {id: boots, zone: clothing, name: {en: Boots, ru: Сапоги}}
- {id: cap, zone: clothing, name: {en: Cap, ru: Фуражка}}
- {id: mittens, zone: clothing, name: {en: Mittens, ru: Варежки}}
- {id: scarf, zone: clothing, name: {en: Scarf, ru: Шарф}}
- {id: breeches, zone: clothing, name: {en: Breeches, ru: Галифе}}

- {id: matches, zone: campfire, name: {en: Matches, ru: Спички}}
- {id: axe, zone: campfire, name: {en: Axe, ru: Топор}}
- {id: firewood, zone: campfire, name: {en: Firewood, ru: Дрова}}
- {id: kettle, zone: campfire, name: {en: Kettle, ru: Чайник}}
- {id: lantern, zone: campfire, name: {en: Lantern, ru: Фонарь}}
- {id: saw, zone: campfire, name: {en: Saw, ru: Пила}}

- {id: rifle, zone: weapons, name: {en: Rifle, ru: Винтовка}}
- {id: revolver, zone: weapons, name: {en: Revolver, ru: Револьвер}}
- {id: sabre, zone: weapons, name: {en: Sabre, ru: Сабля}}
- {id: grenade, zone: weapons, name: {en: Grenade, ru: Граната}}
- {id: cartridges, zone: weapons, name: {en: Cartridges, ru: Патроны}}
- {id: machine-gun, zone: weapons, name: {en: Machine gun, ru: Пулемёт}}
