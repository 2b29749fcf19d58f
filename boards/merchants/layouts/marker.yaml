layers:
  - background: "{{ fleet }}"
  - let: {owner: "{{ row('fleets', id=fleet) }}"}
  - {icon: "{{ owner.sign }}", box: [2.5, 2.5, 7, 7], color: "{{ owner.ink }}"}
