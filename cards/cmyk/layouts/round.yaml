# A place on the round track, with what happens in that round beneath it.
layers:
  - let:
      events:
        "1": {en: WARM-UP, ru: РАЗМИНКА}
        "5": {en: "MALWARE\n(variant)", ru: "ВИРУСЫ\n(вариант)"}
        "10": {en: "MALWARE\n(variant)", ru: "ВИРУСЫ\n(вариант)"}
        "11": {en: RECYCLE, ru: ПЕРЕРАБОТКА}
        "12": {en: "LAST\nDEAL", ru: "КОНЕЦ\nКОЛОДЫ"}
  - background: "{{ 'Y' if number in [1, 11] else 'blush' if number in [5, 10] else 'ice' }}"
  - {ellipse: [0, 0, 100%, 100%], stroke: K, stroke_width: 0.6}
  - {text: "{{ number }}{{ '+' if number == claims.rounds.count else '' }}", style: terminal, size: 22, color: K, align: center, valign: middle}
  - {if: (number | string) in events, text: "{{ events[number | string] }}", box: [-3, 100%+1.5, 100%+6, 9], style: terminal, size: 9.5, color: K, align: center}
  - {if: number == 1, text: {en: ROUND, ru: КРУГ}, box: [-3, -6, 100%+6, 5], style: terminal, size: 12, color: K, align: center}
