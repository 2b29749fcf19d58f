# Names for a component's `size`.
poker: 2.5x3.5in
bridge: 2.25x3.5in
tarot: 2.75x4.75in
mini: 1.75x2.5in
square: 3.5x3.5in
jumbo: 3.5x5.5in
euro: 59x92mm
mini-euro: 44x68mm
a7: 74x105mm
a6: 105x148mm
a5: 148x210mm
a4: 210x297mm
a3: 297x420mm
