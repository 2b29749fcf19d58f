# A letter's stamp, with the icon `sign`, in 12 x 10 mm.
layers:
  - {rect: [0.5, 0.5, 11, 9], fill: green, radius: 0.6}
  - {icon: "{{ sign }}", box: [2.8, 1.8, 6.4, 6.4], color: white}
