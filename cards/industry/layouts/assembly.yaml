# A finished weapon as a dimensioned drawing, 172 x 82 mm.
layers:
  - {use: dimension, box: [16, 0, 140, 5], with: {length: 140, gap: 66, label: {en: "{{ claims.puzzle.distinct.part }} cells filled: you win", ru: "все {{ claims.puzzle.distinct.part }} клеток заполнены — победа"}}}
  - for: n in range(1, 9)
    piece: "{{ 'spares' if n == 8 else 'parts' }}"
    item: "{{ 'spare' if n == 8 else 'part' }}-train-{{ n }}"
    box: ["{{ 16 + (n - 1) % 4 * 35 }}", "{{ 6 + (n - 1) // 4 * 35 }}", 35, 35]
  - {use: dimension, box: [16, 77, 105, 5], with: {length: 105, gap: 44, label: {en: drawn from the bag, ru: вытянуты из мешка}}}
  - {use: dimension, box: [121, 77, 35, 5], with: {length: 35, gap: 18, label: {en: bought, ru: куплена}}}
  - {use: dimension, box: [-25, 38.5, 70, 5], rotate: -90, with: {length: 70, gap: 34, label: {en: General view, ru: Общий вид}}}
  - {use: dimension, box: [127, 38.5, 70, 5], rotate: 90, with: {length: 70, gap: 38, label: {en: Pattern of 1916, ru: Образец 1916 года}}}
