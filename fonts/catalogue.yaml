# The fonts that every game may use, by role. The files come from pinned Python packages; all are under the OFL 1.1.
roles:
  serif:
    family: PT Serif
    licence: OFL-1.1
    package: fontpkg_pt_serif
    regular: PT_Serif-Web-Regular.ttf
    bold: PT_Serif-Web-Bold.ttf
    italic: PT_Serif-Web-Italic.ttf
    bold_italic: PT_Serif-Web-BoldItalic.ttf
  sans:
    family: PT Sans
    licence: OFL-1.1
    package: fontpkg_pt_sans
    regular: PT_Sans-Web-Regular.ttf
    bold: PT_Sans-Web-Bold.ttf
    italic: PT_Sans-Web-Italic.ttf
    bold_italic: PT_Sans-Web-BoldItalic.ttf
  mono:
    family: IBM Plex Mono
    licence: OFL-1.1
    package: fontpkg_ibm_plex_mono
    regular: IBMPlexMono-Regular.ttf
    bold: IBMPlexMono-Bold.ttf
    italic: IBMPlexMono-Italic.ttf
    bold_italic: IBMPlexMono-BoldItalic.ttf
  display:
    family: PT Sans Narrow
    licence: OFL-1.1
    package: fontpkg_pt_sans_narrow
    regular: PT_Sans-Narrow-Web-Bold.ttf
    bold: PT_Sans-Narrow-Web-Bold.ttf
  narrow:
    family: PT Sans Narrow
    licence: OFL-1.1
    package: fontpkg_pt_sans_narrow
    regular: PT_Sans-Narrow-Web-Regular.ttf
    bold: PT_Sans-Narrow-Web-Bold.ttf

# Tried in order for a character that the chosen font lacks. These are variable fonts: bold is their weight 700.
fallbacks:
  - family: Inter
    licence: OFL-1.1
    package: fontpkg_inter
    regular: "Inter[opsz,wght].ttf"
    italic: "Inter-Italic[opsz,wght].ttf"
  - family: Source Sans 3
    licence: OFL-1.1
    package: fontpkg_source_sans_3
    regular: "SourceSans3[wght].ttf"
    italic: "SourceSans3-Italic[wght].ttf"

# Tried in order for a sign that no other font has, not even the game's own. hatch_build.py puts them in signs/.
signs:
  - {family: Noto Sans Symbols 2, licence: OFL-1.1, file: signs/noto-sans-symbols-2.woff}
  - {family: Noto Sans Symbols, licence: OFL-1.1, file: signs/noto-sans-symbols.woff}
  - {family: Noto Emoji, licence: OFL-1.1, file: signs/noto-emoji.woff}
  - {family: Noto Sans Math, licence: OFL-1.1, file: signs/noto-sans-math.woff}
