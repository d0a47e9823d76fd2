// What the host sends. scene.py, drawing/, buttons.py, teaching.py, lobby.py and shelf.py make it.

type Chip = { text: string; icon: string; colour: string; about?: string; key?: string | null; seat?: number | null };
/** A number: the key of its piece, and its name. */
type Of = [string, string] | null;
type Meter = Chip & { label: string; most: number | null; of: Of };
type Fact = { label: string; chips: Chip[]; brief: boolean; of: Of };
type Span = ["plain" | "bold" | "italic" | "icon", string];
type Seats = { seats: number[]; name: string };
type Named = { id: string; name: string };

type Piece = {
  id: string;
  /** By which moves name it and its like copies. A nameless piece has none. */
  keys: string[];
  count: number;
  name: string;
  sort: string;
  form: "card" | "figure" | "place" | "seat" | "die" | "stack" | "pile";
  face: string;
  icon: string;
  colour: string;
  art: string | null;
  owner: number | null;
  turned: boolean;
  covered: boolean;
  marks: Chip[];
  corner: Meter[];
  facts: Fact[];
  text: Span[];
  /** Whether the small piece shows its text too. */
  says?: boolean;
  /** Whether a layout may draw its printed face. */
  isLaidOut?: boolean;
  flavour: string;
  zones: Group[];
};
/** showing/layouts.py makes these. */
type Face = {
  title: string;
  icon: string | null;
  focus: [number, number];
  mm: [number, number];
  shape: "card" | "round" | "hex";
  fonts: Record<string, string | null>;
  boxes: FaceBox[];
};
type FaceBox = {
  area: number[];
  content: { spans?: Span[]; flavour?: string; detail?: string; picture?: string | null; facts?: Fact[] }[];
  art: string | null;
  font: string | null;
  points: number;
  round: number;
  bold: boolean;
  italic: boolean;
  align: string;
  anchor: string;
  colour: string | null;
  fill: string | null;
  border: string | null;
};
type Seat = Piece & { number: number; bot: boolean; acts: boolean };
type Group = { label: string; pieces: Piece[]; closed?: boolean; numbered?: boolean };
type Cell = {
  x: number;
  y: number;
  piece?: Piece;
  discs?: Chip[];
  tile?: boolean;
  tinted?: boolean;
  pile?: Chip[];
  spot?: string;
  name?: string;
};
type Board = {
  title: string;
  form: "map" | "grid" | "hexes" | "stacks";
  columns: number;
  rows: number;
  cells: Cell[];
  links: [number, number][][];
};

type Correction = { seat: number; move: string; group: string; label: string };
type Argument = { title: string; label: string; key: string | null; number: number | null };
type Move = Correction & {
  action: string;
  cost: string;
  icon: string;
  colour: string;
  pieces: string[];
  args: Argument[];
  passes: boolean;
  party: string;
  /** Of an answer: how often in a row it can be given. */
  times?: number;
};
type Pick_ = Correction & {
  least: number;
  most: number;
  ordered: boolean;
  items: { word: string; label: string; key?: string }[] | null;
};
type Refusal = { group: string; icon: string; text: string };
type Warning = { loses?: boolean; winning?: Move | null; lines?: string[] };

type Told = { seat: number | null; lines: { text: string; keys: string[] }[] };
type Reason = { change: string; text: string };
type Reasons = { title: string; about: string; base: number; modifiers: Reason[]; changes: Reason[] };
type Chapter = { heading: string; text: string; items: [string, string][]; numbered: boolean };
type Keeper = { isSetup: boolean; steps: { id: string; text: string }[]; private: Seats[] };
type Outcome = {
  verdict: string;
  won: boolean;
  reasons: { who: string; text: string }[];
  scores: { who: string; score: number }[];
  story: string;
  next: string;
  campaign: string;
};

type Scene = {
  version: string;
  news: string;
  language: string;
  title: string;
  subtitle: string;
  shared: boolean;
  lan: boolean;
  account: Told[];
  thinking: boolean;
  fault: string;
  unsaved: string;
  /** In a published site: the browser stores nothing just now. */
  volatile?: boolean;
  /** Behind a curtain, a scene ends with these two: who is wanted at the screen, and who else may look. */
  curtain?: Seats[];
  others: Seats[];
  present: number[];
  ground: string;
  meters: Meter[];
  supplies: Meter[];
  seats: Seat[];
  boards: Board[];
  groups: Group[];
  tray: Group[];
  moves: Move[];
  picks: Pick_[];
  refusals: Refusal[];
  opening: { story: string[]; goal: string[] } | null;
  turn: string;
  prompt: string;
  question: boolean;
  about: Piece[];
  advice: string;
  handTo: Seats[];
  canHide: boolean;
  canUndo: boolean;
  hasPasses: boolean;
  wish: { by: string; asked: boolean } | null;
  declined: boolean;
  outcome: Outcome | null;
  keeper: Keeper | null;
  author: { problems: string } | null;
};

type Cover = { name: string; text: string; icon: string; colour: string; outline?: string | null };
type Variant = Named & {
  text: string;
  difficulty: string | null;
  always: boolean;
  requires: string[];
  conflicts: string[];
};
type Wanted = {
  campaign: string;
  scenario: string;
  players: number;
  variants: string[];
  settings: Record<string, string>;
  language: string;
  bots: number[];
  keeper: boolean;
};
type Saved = Cover & {
  file: string;
  changed: number;
  scenario: string;
  own: string;
  players: number;
  bots: number;
  progress: string;
  moves: number;
};
type Shelf = { sets: Cover[]; saves: Saved[]; proposed: Partial<Wanted>; volatile?: boolean };
type Choices = Cover & {
  language: string;
  languages: string[];
  scenario: string;
  scenarios: Named[];
  campaigns: (Named & { text: string; first: string })[];
  intro: string;
  players: number[];
  variants: Variant[];
  settings: (Named & { value: string; among: Named[] })[];
  keeper: boolean;
};

type Child = Node | string | number | boolean | null | undefined | Child[];
type Sitting = import("./sitting.js").Sitting;
type Choice = import("./choice.js").Choice;
