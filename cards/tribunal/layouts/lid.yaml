# The box's lid: a case folder with a picture of the court on it.
layers:
  - let: {unit: "{{ piece.width / 210 }}", scene: "{{ [piece.width * 0.86, piece.height * 0.62] | min }}"}
  - background: soot
  - {rect: [50%, 3.4%, 22%, 8%], radius: "{{ 3 * unit }}", fill: red}
  - {rect: [71%, 3.4%, 22%, 8%], radius: "{{ 3 * unit }}", fill: green}
  - {rect: [4%, 2.5%, 48%, 10%], radius: "{{ 4 * unit }}", fill: sand}
  - {rect: [4%, 6.5%, 92%, 90.7%], radius: "{{ 3 * unit }}", fill: sand}
  - text: {en: "Re: {{ game.title }}, version {{ game.version }}", ru: "Дело «{{ game.title }}», версия {{ game.version }}"}
    box: [5%, 3.4%, 46%, 3.4%]
    style: typed
    size: "{{ 13.5 * unit }}"
  - {text: "{{ game.title | upper }}", box: [5%, 7.2%, 90%, 13%], style: typed, size: "{{ 98 * unit }}", leading: 1, tracking: 0.03}
  - text: {en: Only the defendant knows. And he deals the evidence., ru: Правду знает только подсудимый. Он же раздаёт улики.}
    box: [5%, 19.8%, 90%, 3.6%]
    style: typed
    size: "{{ 15.5 * unit }}"
    color: red
  - {use: courtroom, box: ["{{ (piece.width - scene) / 2 }}", 24.6%, "{{ scene }}", "{{ scene }}"]}
  - text:
      en: "PLAYERS: {{ game.players | replace('-', '–') }}\nMINUTES: {{ game.minutes | replace('-', '–') }}"
      ru: "ИГРОКОВ: {{ game.players | replace('-', '–') }}\nМИНУТ:\u00a0\u00a0 {{ game.minutes | replace('-', '–') }}"
    box: [9%, 87.5%, 42%, 8.4%]
    style: typed
    size: "{{ 22 * unit }}"
    align: left
  - use: stamp
    box: [55%, 88%, 36%, 6.8%]
    rotate: -5
    with: {label: {en: "Guilty?", ru: "Виновен?"}, type_size: "{{ 37 * unit }}", paper: sand}
