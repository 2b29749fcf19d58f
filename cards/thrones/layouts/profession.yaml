layers:
  - let: {skill: "{{ row('skills', id=profession) }}"}
  - {image: "art/professions/{{ profession }}.svg", box: [4, 4.5, 100%-8, 36.4]}
  - {icon: "{{ profession }}", box: [4, 4, 6, 6], color: "{{ skill.color }}"}
  - {text: "{{ skill.name }}", box: [4, 41.4, 100%-8, 8], bold: true, size: 17, min_size: 15, color: "{{ skill.color }}", align: center, valign: middle}
  - {text: "{{ skill.text }}", box: [4, 50, 100%-8, 9.4], size: 9, leading: 1.15, markup: true, color: sable, align: center, valign: middle}
