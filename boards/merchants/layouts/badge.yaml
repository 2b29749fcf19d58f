# A fleet's sign and a ship's number, on the fleet's colour.
layers:
  - let: {owner: "{{ row('fleets', id=fleet) }}"}
  - {icon: "{{ owner.sign }}", box: [50%-6, 50%-2.7, 5.4, 5.4], color: "{{ owner.ink }}"}
  - {text: "{{ number }}", box: [50%+0.6, 50%-3.2, 5, 6.4], font: serif, bold: true, size: 15, leading: 1, color: "{{ owner.ink }}", align: center, valign: middle}
