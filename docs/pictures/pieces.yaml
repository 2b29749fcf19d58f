# What each picture shows: a language, a component, and optionally an item and a side.
tribunal: [en roles judge, en plot 01-geese, en plot 01-geese back, ru plot 03-nurse, ru status 3-innocent]
