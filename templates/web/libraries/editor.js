// What the studio takes from CodeMirror. hatch_build.py bundles it into page/vendor/.
export { defaultKeymap } from "@codemirror/commands";
export { markdown } from "@codemirror/lang-markdown";
export { yaml } from "@codemirror/lang-yaml";
export { syntaxHighlighting } from "@codemirror/language";
export { searchKeymap } from "@codemirror/search";
export { Annotation, EditorState } from "@codemirror/state";
export {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  WidgetType,
} from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
