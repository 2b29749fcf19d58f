layers:
  - {background: white, if: zone != "ground"}
  - {image: art/telephone.svg, box: [30%, 30%, 40%, 40%], if: zone == "base"}
  - if: zone == "start"
    group:
      - {background: "{{ player }}"}
      - {ellipse: [50%-10, 50%-10, 20, 20], fill: white}
      - {image: art/telephone.svg, box: [50%-7, 50%-9, 14, 14], recolor: {red: "{{ 'mist' if player == 'soot' else player }}"}}
      - {icon: "{{ rows('pawns', id=player)[0].sign }}", box: [50%-2.4, 50%+4.4, 4.8, 4.8], color: "{{ player }}"}
