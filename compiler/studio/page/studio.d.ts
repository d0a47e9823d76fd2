// What requests.py and telling.py send.

type Bench = {
  steps: { seat: number | null; text: string }[];
  at: number;
  stopped: string;
  branches: number[];
  seats: string[];
  seat: number;
  secrets: { name: string; text: string }[];
  warnings: string;
  cards: { key: string; code: string; name: string; kinds: string[] }[];
  zones: { code: string; name: string; kind: string }[];
};
