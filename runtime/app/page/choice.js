// What a player has tapped on the way to a move. Only a button in the dock, or a bare cell of a board, makes the move.

import { tell } from "./api.js";
import { notify } from "./dom.js";
import { Picking } from "./picks.js";
import { everyPiece } from "./pieces.js";

export class Choice {
  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.sitting = sitting;
    /** The one whose sheet is open. @type {Piece | undefined} */
    this.reading = undefined;
    /** For each piece that a move must name, the keys of its like copies. @type {string[][]} */
    this.pieces = [];
    this.action = "";
    /** The labels that arguments must have, by their position. @type {Map<number, string>} */
    this.args = new Map();
    /** @type {Picking | undefined} */
    this.picking = undefined;
    /** @type {Move | undefined} */
    this.hinted = undefined;
    /** @type {Refusal[]} */
    this.refusals = [];
  }

  forget() {
    Object.assign(this, new Choice(this.sitting));
  }

  clear() {
    this.forget();
    this.follow();
    this.sitting.redraw();
  }

  /** What was tapped outlasts another's move, as far as it is still there. @param {Scene} [before] */
  follow(before) {
    const { scene } = this.sitting;
    if (scene.curtain || (before && String(before.present) !== String(scene.present))) this.forget();
    if (scene.curtain) return;
    if (before && before.version !== scene.version) {
      // A nameless piece may be another one by now.
      const again = everyPiece(scene).find((each) => each.keys.length && each.id === this.reading?.id);
      Object.assign(this, { reading: again, hinted: undefined, refusals: [] });
      if (!this.moves().length) Object.assign(this, { pieces: again ? [again.keys] : [], action: "", args: new Map() });
      if (!scene.picks.some((each) => JSON.stringify(each) === JSON.stringify(this.picking?.source)))
        this.picking = undefined;
    }
    if (!this.picking && scene.picks.length === 1 && !this.offered().length)
      this.picking = Picking.of(this.sitting, scene.picks[0]);
  }

  get isBegun() {
    return Boolean(this.pieces.length || this.action);
  }

  /** But for the passes, and the few moves that stand for a whole pick. */
  offered() {
    const { moves, picks } = this.sitting.scene;
    const isSample = (/** @type {Move} */ { move }) => picks.some((pick) => `${move} `.startsWith(`${pick.move} `));
    return moves.filter((move) => !move.passes && !isSample(move));
  }

  /** Those that agree with all that was tapped. @param {string[][]} pieces */
  moves(pieces = this.pieces) {
    return this.offered().filter(
      (move) =>
        (!this.action || move.action === this.action) &&
        [...this.args].every(([at, label]) => move.args[at]?.label === label) &&
        pieces.every((keys) => keys.some((key) => move.pieces.includes(key))),
    );
  }

  /** How each piece is to be lit, by its key. @returns {Map<string, "chosen" | "target" | "ready">} */
  lights() {
    if (this.picking) return this.picking.lights();
    const isLed = this.isBegun || this.sitting.scene.question;
    /** @type {[string, "chosen" | "target" | "ready"][]} */
    const lit = this.moves().flatMap((move) =>
      (isLed ? move.pieces : move.pieces.slice(0, 1)).map(
        (key) => /** @type {[string, "target" | "ready"]} */ ([key, isLed ? "target" : "ready"]),
      ),
    );
    for (const key of this.hinted?.pieces ?? []) lit.push([key, "target"]);
    for (const key of this.pieces.flat()) lit.push([key, "chosen"]);
    return new Map(lit);
  }

  /** @param {Piece} piece @param {boolean} isBare a cell of a board with nothing to read on it */
  tap(piece, isBare = false) {
    if (this.picking?.toggle(piece.keys)) return this.read(undefined);
    const isAgain = this.pieces.some((keys) => keys[0] === piece.keys[0]);
    if (this.reading?.id === piece.id || (isBare && isAgain)) return this.clear();
    if (this.picking || isAgain) return this.read(piece);
    if (!this.moves([...this.pieces, piece.keys]).length) this.forget();
    this.pieces = piece.keys.length ? [...this.pieces, piece.keys] : [];
    this.hinted = undefined;
    const [only, ...others] = this.moves();
    const isWhole = only && !others.length && only.pieces.every((key) => this.pieces.flat().includes(key));
    if (isBare && isWhole) return this.sitting.play(only);
    this.read(isBare && only ? undefined : piece);
    this.askWhyNot(isBare && !only);
  }

  /** @param {Piece | undefined} piece */
  read(piece) {
    this.reading = piece;
    this.sitting.redraw();
  }

  /** @param {boolean} atOnce whether the reason is wanted without another tap */
  async askWhyNot(atOnce) {
    const { pieces } = this;
    this.refusals = [];
    const answer = pieces.length && (await this.sitting.ask("why", { pieces: pieces.map(([key]) => key) }).catch(tell));
    if (this.pieces !== pieces || !answer?.refusals.length) return;
    this.refusals = answer.refusals;
    if (atOnce) notify(answer.refusals[0].text);
    this.sitting.redraw();
  }

  /** @param {Partial<Choice>} more */
  narrow(more) {
    Object.assign(this, { hinted: undefined, refusals: [] }, more);
    this.sitting.redraw();
  }

  /** @param {Move} move */
  suggest(move) {
    this.forget();
    this.narrow({ hinted: move });
  }
}
