# The page that `pnp calibrate` prints.
format: 2
title: {en: Calibration, ru: Калибровка}
languages: [en, ru]
components:
  page: {size: page, face: cross, back: scales}
