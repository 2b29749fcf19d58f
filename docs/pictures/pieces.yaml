# What each picture shows: a language, a component, and optionally an item and a side.
tribunal: [en roles judge, en plot 01-geese, en plot 01-geese back, ru plot 03-nurse, ru status 3-innocent]
animals: [en deck dog, ru deck wounded, en deck dog back, en deck cat, ru deck wolf]
industry: [en factories factory-tank, en parts part-zeppelin-8, ru parts part-train-1, en defects, en workers]
cmyk: [en ink CM, ru ink YK, en tasks cat, ru attacks jam, en references]
thrones: [en characters daenerys, ru professions healer, en professions commander, en coin]
