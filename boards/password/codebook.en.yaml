# The words that a password may use: eight to a zone, of six letters each.
- zone: medicine
  items:
    - {word: DOCTOR}
    - {word: IODINE}
    - {word: POTION}
    - {word: POWDER}
    - {word: REMEDY}
    - {word: SPLINT}
    - {word: STITCH}
    - {word: TABLET}
- zone: food
  items:
    - {word: BUTTER}
    - {word: CARROT}
    - {word: CHEESE}
    - {word: MUTTON}
    - {word: PEPPER}
    - {word: POTATO}
    - {word: RATION}
    - {word: TURNIP}
- zone: stream
  items:
    - {word: BEAVER}
    - {word: BRIDGE}
    - {word: MINNOW}
    - {word: PEBBLE}
    - {word: RAPIDS}
    - {word: RIPPLE}
    - {word: SPRING}
    - {word: WILLOW}
- zone: clothing
  items:
    - {word: BUCKLE}
    - {word: BUTTON}
    - {word: COLLAR}
    - {word: GLOVES}
    - {word: JACKET}
    - {word: MITTEN}
    - {word: POCKET}
    - {word: SLEEVE}
- zone: campfire
  items:
    - {word: BRANCH}
    - {word: EMBERS}
    - {word: FLAMES}
    - {word: KETTLE}
    - {word: SPARKS}
    - {word: STICKS}
    - {word: TINDER}
    - {word: WARMTH}
- zone: weapons
  items:
    - {word: BARREL}
    - {word: BULLET}
    - {word: CANNON}
    - {word: DAGGER}
    - {word: MORTAR}
    - {word: MUSKET}
    - {word: PISTOL}
    - {word: RAMROD}
