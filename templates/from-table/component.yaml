  <KEY>:
    size: <SIZE>    # such as poker, mini, tarot or 63x88mm<SHAPE>
    # A row is a card. A column named `count`, `qty` or `copies` gives its copies; `count: NAME` names another.
    items: <ITEMS><SETTINGS>
    face: <FACE>    # layouts/<FACE>.yaml
    back: <BACK>    # the stock backs are back-lattice, back-rays, back-rings and back-title
