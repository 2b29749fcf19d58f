// What the forms read. pnp/web/studio/form_routes.py makes each of these.

/** A value of game.yaml, or of a form that is not saved yet. Each number is a text. */
// biome-ignore lint/suspicious/noExplicitAny: it has whatever shape the designer wrote
type Written = any;

/** An entry of templates/studio/forms.yaml. */
interface FormField {
  control: string;
  path: string[];
  label?: string;
  about?: string;
  /** What an empty control means. A field without it needs a value. */
  unset?: string;
  /** Each value with its label, or the name of a list that the form's source has. */
  choices?: Record<string, string> | string;
  if?: string[];
  unless?: string[];
  adds?: string;
  /** The label of each button that opens a layout on the canvas, with the keys that name that layout. */
  opens?: Record<string, string>;
  button?: string;
  keeps_false?: string;
  fields?: FormField[];
}

type Choices = [value: string, label: string][];

/** The one text that a control edits. */
interface Binding {
  name: string;
  read(): string;
  /** What the value comes to on the piece that is shown. */
  drawn?(): string;
  /** Writes with the same gesture are undone together. */
  write(text: string, gesture?: string): unknown;
}

interface Control {
  element: HTMLElement;
  /** Shows the value as it is now. */
  refresh(): void;
}

/** What a form edits. */
interface FormSource {
  read(path: string[]): Written;
  /** Undefined removes the value. */
  write(path: string[], value: Written, gesture?: string): unknown;
  choices(list: string): Choices;
  /** The values that a column has. */
  valuesOf?(column: string): string[];
}

interface Forms {
  component: FormField[];
  summary: FormField[];
  game: Record<string, FormField[]>;
  claim: FormField[];
  statements: Record<string, FormField[]>;
  new_claims: Record<string, Written>;
  odds: FormField[];
  languages: string[];
  starters: Starter[];
}

interface Starter {
  key: string;
  group: string;
  name: string;
  about: string;
  settings: { size?: string; face?: string };
}

interface GameFile {
  version: number;
  /** Null while it can't be read. */
  written: Written;
  claims: [name: string, sentence: string][];
  grids: Record<string, Record<string, string | number>>;
  is_old: boolean;
  has_play: boolean;
}

/** A component or a table, as claims see it. */
interface ItemSource {
  key: string;
  name: string;
  is_component: boolean;
  is_board: boolean;
  is_die: boolean;
  columns: [name: string, values: string[]][];
}

interface Trial {
  sentence: string;
  is_judged: boolean;
  faults: string[];
  measured: Written;
}
