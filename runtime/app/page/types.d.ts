// What the server sends. scene.py, drawing.py, offers.py and lobby.py make it.

type Chip = { text: string; icon: string; colour: string };
type Meter = Chip & { label: string; most: number | null };
type Fact = { label: string; chips: Chip[]; brief: boolean };
type Seats = { seats: number[]; name: string };
type Refusal = { group: string; text: string };
type Panel = { title: string; form: string; pieces: Piece[]; hexagons?: boolean };
type Correction = { seat: number; move: string; group: string; label: string };
type Move = Correction & { cost: string; icon: string; colour: string; pieces: string[] };
type Picking = Correction & {
  least: number;
  most: number;
  ordered: boolean;
  items: { word: string; label: string }[] | null;
};

type Piece = {
  key: string | null;
  name: string;
  form: "card" | "figure" | "place";
  icon: string;
  colour: string;
  art: string | null;
  owner: number | null;
  turned: string;
  covered: boolean;
  marks: Chip[];
  corner: Meter[];
  facts: Fact[];
  text: string;
  zones: { label: string; pieces: Piece[] }[];
  x?: number;
  y?: number;
  room?: number;
  links?: string[];
};

type Keeper = { isSetup: boolean; steps: string[]; layout: string[]; corrections: Correction[]; private: Seats[] };
type Secrets = { pieces: Piece[]; lines: string[]; prompt: string; moves: Move[] };
type Chapter = { heading: string; text: string; items: [string, string][]; numbered: boolean };

/** Behind a curtain, a scene has only its first seven fields. */
type Scene = {
  version: string;
  news: string;
  language: string;
  title: string;
  subtitle: string;
  shared: boolean;
  lan: boolean;
  curtain?: Seats[];
  present: number[];
  you: string;
  intro: string[];
  meters: Meter[];
  panels: Panel[];
  moves: Move[];
  picks: Picking[];
  refusals: Refusal[];
  turn: string;
  thinking: boolean;
  prompt: string;
  question: boolean;
  handTo: Seats[];
  earlier: string[];
  latest: string[];
  canUndo: boolean;
  wish: { by: string; asked: boolean } | null;
  notice: string;
  declined: boolean;
  fault: string;
  unsaved: string;
  outcome: { verdict: string; texts: string[]; won: boolean } | null;
  keeper: Keeper | null;
  author: { problems: string } | null;
};

type Named = { id: string; name: string };
type Cover = { name: string; text: string; icon: string; colour: string };
type Variant = Named & {
  text: string;
  difficulty: string | null;
  always: boolean;
  requires: string[];
  conflicts: string[];
};
type Wanted = {
  scenario: string;
  players: number;
  variants: string[];
  settings: Record<string, string>;
  language: string;
  bots: number[];
  keeper: boolean;
};
type Saved = Cover & { file: string; changed: number; moves: number };
type Shelf = { sets: Cover[]; saves: Saved[]; proposed: Partial<Wanted> };
type Choices = Cover & {
  language: string;
  languages: string[];
  scenario: string;
  scenarios: Named[];
  intro: string;
  players: number[];
  variants: Variant[];
  settings: (Named & { value: string; among: Named[] })[];
  keeper: boolean;
};

type Child = Node | string | number | false | null | undefined | Child[];
type Sitting = import("./sitting.js").Sitting;
