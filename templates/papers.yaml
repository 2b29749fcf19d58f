# Names for --paper.
a4: 210x297mm
letter: 8.5x11in
legal: 8.5x14in
a3: 297x420mm
