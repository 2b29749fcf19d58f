# `kind` names a card's picture in art/ and its silhouette in icons/.
# What a senior beats is read from the juniors' `beaten_by`.
- rank: senior
  count: 4
  items:
    - id: dolphin
      kind: dolphin
      name: {en: Dolphin, ru: Дельфин}
      history:
        en: "A recruit from a later age: navies began training dolphins to find mines and divers only in the 1960s."
        ru: "Гость из будущего: искать мины и водолазов дельфинов стали учить лишь в 1960-х годах."
    - id: dog
      kind: dog
      name: {en: Dog, ru: Собака}
      history:
        en: Dogs ran messages under fire, sought out the wounded and led the stretcher-bearers to them.
        ru: Собаки носили донесения под огнём, находили раненых и приводили к ним санитаров.
    - id: pigeon
      kind: pigeon
      name: {en: Pigeon, ru: Голубь}
      history:
        en: In October 1918 the pigeon Cher Ami, badly hurt, brought word from a surrounded battalion.
        ru: В октябре 1918 года раненый голубь Шер Ами принёс весть от окружённого батальона.
    - id: cat
      kind: cat
      name: {en: Cat, ru: Кошка}
      history:
        en: Cats hunted rats in the trenches and on ships. Some are said to have given warning of gas.
        ru: Кошки ловили крыс в окопах и на кораблях, а порой, говорят, предупреждали о газе.

- rank: junior
  count: 2
  items:
    - {id: diver, kind: diver, beaten_by: dolphin, name: {en: Diver, ru: Водолаз}}
    - {id: charge, kind: charge, beaten_by: dolphin, name: {en: Depth charge, ru: Глубинная бомба}}
    - {id: wounded, kind: wounded, beaten_by: dog, name: {en: Wounded, ru: Раненые}}
    - {id: dispatch, kind: dispatch, beaten_by: dog, name: {en: Dispatch, ru: Депеша}}
    - {id: fleet, kind: fleet, beaten_by: pigeon, name: {en: Fleet, ru: Флот}}
    - {id: cavalry, kind: cavalry, beaten_by: pigeon, name: {en: Cavalry, ru: Кавалерия}}
    - {id: chlorine, kind: chlorine, beaten_by: cat, name: {en: Chlorine, ru: Хлор}}
    - {id: phosgene, kind: phosgene, beaten_by: cat, name: {en: Phosgene, ru: Фосген}}

- id: wolf
  kind: wolf
  rank: truce
  count: 2
  name: {en: Wolf, ru: Волк}
  history:
    en: In 1917 newspapers told of a Russian–German truce to fight off wolves. It may be only a legend.
    ru: В 1917 году газеты писали, что русские и немцы прервали бои ради облавы на волков. Быть может, это легенда.
