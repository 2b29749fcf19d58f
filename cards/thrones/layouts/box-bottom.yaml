layers:
  - background: gules
  - {rect: [2.5%, 2%, 95%, 96%], fill: parchment, stroke: or, stroke_width: 2}
  - {use: ribbon, box: [20%, 4.5%, 60%, 7.5%], with: {label: "{{ game.title }}", type_size: 38}}
  - text:
      en: The throne is empty. By day, bargain with your rivals, and then take one minute to send out your army. By night, send your assassins, and hope that your healer has guessed the right door. Even the dead keep their seat in council, and the last family alive takes the crown.
      ru: Трон пуст. Днём торгуйтесь с соперниками и за одну минуту решайте, куда двинуть армию. Ночью подсылайте убийц и надейтесь, что лекарь постучится в нужную дверь. Даже мёртвые не покидают совета, а корона достанется семье, которая переживёт остальных.
    box: [9%, 13%, 82%, 14%]
    size: 16
    min_size: 12
    color: sable
    align: center
    valign: middle
  - {piece: map, box: [8%, 28.5%, 41%, 41%]}
  - {for: skill in rows('skills'), piece: professions, item: "{{ skill.id }}", box: ["{{ 52 + 12.5 * loop.index0 }}%", 30%, 16%, 17%], rotate: "{{ 7 * loop.index0 - 7 }}"}
  - {piece: characters, item: daenerys, box: [52%, 50%, 27%, 12%], rotate: -3}
  - {piece: characters, item: stark-2, side: back, box: [65%, 58%, 27%, 12%], rotate: 4}
  - {piece: coin, item: tree, box: [81%, 49%, 11%, 8%]}
  - {piece: armies, item: lannister, box: [53%, 62.5%, 9%, 8.5%]}
  - {for: family in rows('houses'), image: "art/arms/{{ family.house }}.svg", box: ["{{ 8 + 9.45 * loop.index0 }}%", 72.5%, 8.4%, 7.5%]}
  - text:
      en: |-
        **{{ game.players | replace('-', '–') }} players and a host · {{ game.minutes | replace('-', '–') }} minutes**
        {{ parts | map(attribute='words') | join(', ') }}.
      ru: |-
        **{{ game.players | replace('-', '–') }} игроков и ведущий · {{ game.minutes | replace('-', '–') }} минут**
        {{ parts | map(attribute='words') | join(', ') }}.
    box: [8%, 81%, 84%, 9.5%]
    markup: true
    size: 12.5
    min_size: 9
    color: sable
    align: center
    valign: middle
  - text:
      en: An unofficial fan game by WoM. The names of the families and characters belong to their owners, who have no part in it.
      ru: Неофициальная фанатская игра от WoM. Названия семей и имена персонажей принадлежат правообладателям, которые к ней не причастны.
    box: [12%, 91%, 76%, 5%]
    italic: true
    size: 11
    color: gules
    align: center
    valign: middle
