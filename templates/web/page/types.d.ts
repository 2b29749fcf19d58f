// What the server sends. pnp/web/ makes each of these.

type Box = [x: number, y: number, width: number, height: number];
type Point = [x: number, y: number];
type Matrix = [number, number, number, number, number, number];
type Side = "face" | "back";
type Step = string | number;

interface Finding {
  severity: "error" | "warning";
  code: string;
  file: string;
  line: number;
  message: string;
  hint: string;
  component: string;
  item: string;
  /** Empty if it concerns every language. */
  languages: string[];
  /** A question's answers, by their labels. */
  choices: string[];
  /** The hint without the choices. */
  advice: string;
}

/** What the server must be told before it carries out a request. */
interface Decision {
  subject: string;
  options: [answer: string, label: string][];
}

interface Claim {
  name: string;
  is_judged: boolean;
  holds: boolean;
  stated: string;
  found: string;
  faults: string[];
}

interface ComponentSummary {
  key: string;
  name: string;
  count: number;
  size: Point;
  safe: number;
  is_board: boolean;
  /** Whether it is in the box and has a picture, so that it can lie on the table. */
  is_in_play?: boolean;
  /** Whether it is no component, but a layout that game.yaml names, such as the box's lid. It has no size here. */
  is_layout?: boolean;
}

type Cell = string | { typed: string; members: string[] };
type Piece = [key: string, id: string, count: number, hasBack: boolean];

interface Component extends ComponentSummary {
  fields: string[];
  /** In the studio: the fields in the order of their file, and those that it lacks, such as a count. */
  written: string[];
  unwritten: string[];
  /** What the file calls the column of copies. */
  count_name: string;
  rows: Cell[][];
  /** Each row's file and line, if it is in a table. */
  places: string[];
  pieces: Piece[];
}

interface Deck {
  version: number;
  components: Component[];
}

interface Picture {
  look: string;
  size: Point;
  cut: string;
  /** Whether it is the last good one, since the piece can't be drawn now. */
  is_old: boolean;
  faults: Finding[];
}

interface Pages {
  name: string;
  file?: string;
  pages: { look: string; number: number; is_back: boolean; size: Point }[];
}

interface Printing {
  stage: "" | "running" | "compared" | "done" | "failed";
  id?: string;
  allows_draft?: boolean;
  step?: string;
  done?: number;
  total?: number;
  error?: string;
  folder?: string;
  findings?: Finding[];
  notes?: string[];
  files?: PrintedFile[];
  changes?: Change[] | null;
  /** By a component's key, what to order from the vendor. */
  products?: Record<string, string>;
}

interface PrintedFile {
  path: string;
  bytes: number;
  role: string;
  sheets?: number;
  sides?: string;
}

interface Change {
  name: string;
  title: string;
  kind: string;
  field: string;
  before: string;
  after: string;
}

interface PrintOption {
  name: string;
  label: string;
  control: "one" | "several" | "switch" | "numbers" | "text" | "file" | "condition";
  choices: [value: string, label: string][];
  about?: string;
  usual?: string;
  units?: string[];
}

interface Purpose {
  key: string;
  group: string;
  name: string;
  about: string;
  options: PrintOption[];
  more: PrintOption[];
  next: string[];
  /** The components that its vendor doesn't make. */
  unmade: string[];
}

interface State {
  news: number;
  run: string;
  version: number;
  data_version: number;
  /** The last version that no page's edit made. */
  outside_version: number;
  checked_version: number;
  title: string;
  language: string;
  languages: string[];
  components: ComponentSummary[];
  layouts?: ComponentSummary[];
  findings: Finding[];
  claims: Claim[];
  studio?: {
    folder: string;
    /** The documents that the shown language shares with an earlier one. */
    shared_documents?: string[];
    is_new: boolean;
    offered?: string;
    undo?: string;
    redo?: string;
    printing?: Printing;
  };
}

interface Value {
  text: string;
  /** From the layer. */
  path: Step[];
  /** Text, or lists and mappings of text. */
  data?: unknown;
  is_plain?: boolean;
  members?: Record<string, Value>;
}

/** Where a list of layers is written. */
interface Holder {
  file: string;
  path: Step[];
  flow: "" | "row" | "column";
}

interface LayerPlace {
  box: Box;
  /** From the box's own frame onto the piece. */
  frame: Matrix;
  rotate: number;
  is_inked: boolean;
  outline?: { data: string; is_filled: boolean };
}

interface Layer {
  id: string;
  kind: string;
  file: string;
  /** Null for a board's cells, if no layer names them. */
  path: Step[] | null;
  line: number;
  values: Record<string, Value>;
  places: LayerPlace[];
  /** What its plain keys come to on this piece. */
  drawn: Record<string, string>;
  is_hidden: boolean;
  /** The kind of stack that places it. */
  flow: "" | "row" | "column" | "trail";
  /** The whole layer as its file has it. */
  written?: Record<string, object>;
  holder: Holder | null;
  children: Layer[];
}

interface MapPlace {
  row: number;
  id: string;
  box: Box;
}

interface MapLink {
  start: string;
  end: string;
  path: string;
  fields: Record<string, string>;
}

interface Layers {
  version: number;
  /** The last version that no page's edit made. */
  outside_version?: number;
  key?: string;
  picture: Picture | null;
  layout: string;
  holder: Holder | null;
  layers: Layer[];
  map?: { is_track: boolean; outline: string; places: MapPlace[]; links: MapLink[] } | null;
  cell_size?: Point;
  /** A board's cells. */
  cells?: { row: number; frame: Matrix; outline: string }[];
}

interface KeyControl {
  name: string;
  label: string;
  section: string;
  control: string;
  choices: [value: string, label: string][];
  unit: string;
  default: string;
  is_usual: boolean;
}

interface ColumnValues {
  /** As the first language has them. */
  values: string[];
  /** What all its cells are: any of color, icon, picture and number. */
  holds: string[];
  has_lists: boolean;
}

interface Catalogue {
  version: number;
  controls: Record<string, KeyControl[]>;
  /** By a component's key, and then by the column's name. */
  columns: Record<string, Record<string, ColumnValues>>;
  new_layers: string[];
  texts: string[];
  pictures: string[];
  layouts: string[];
  sizes: Record<string, string>;
  shapes: string[];
  colors: Record<string, string>;
  fonts: string[];
  icons: string[];
  styles: string[];
}

interface Offers {
  designs: { key: string; name: string; about: string; size: string }[];
  games: { key: string; name: string; players: string }[];
  sizes: Record<string, string>;
}

interface Saved {
  version: number;
  label: string;
  files: string[];
  made: string;
}

/** For each dropped file, the numbers of the pieces that it is for. */
interface SharedOut {
  version: number;
  /** Whether there is more than one picture. */
  is_several: boolean;
  files: { pieces: number[]; why_not: string }[];
}

interface View {
  key: string;
  name: string;
  element: HTMLElement;
  /** Called on any news while the view is shown. */
  render(): void;
}
