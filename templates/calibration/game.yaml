# The page that `pnp calibrate` prints.
format: 1
title: {en: Calibration, ru: Калибровка}
languages: [en, ru]
components:
  page: {size: page, face: cross, back: scales}
