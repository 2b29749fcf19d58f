layers:
  - background: "{{ fleet }}"
  - let: {owner: "{{ row('fleets', id=fleet) }}"}
  - {icon: "{{ owner.sign }}", box: [2.2, 2.2, 5.6, 5.6], color: "{{ owner.ink }}"}
