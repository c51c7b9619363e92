// Which moment of a game is on show, and every way of moving it.

/** @import { Game, Moment } from "viewer/shell/model.js" */

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60];

// Steps closer together than this are not animated: one would not end before the next began.
const SHORTEST_ANIMATED_MS = 200;

export class Cursor {
  /** @type {Moment} */
  moment = { step: 0, view: 0 };
  speed = 2;
  #timer = 0;
  #movedAt = -Infinity;
  #game;
  #changed;
  #seesFight;

  /**
   * @param {Game} game
   * @param {(animate: boolean) => void} changed
   * @param {(moment: Moment) => boolean} [seesFight] Asked of a step that has a fight.
   */
  constructor(game, changed, seesFight = () => true) {
    this.#seesFight = seesFight;
    this.#game = game;
    this.#changed = changed;
    this.last = game.steps.length - 1;
    /** The viewpoints that the data allows. */
    this.views = game.only_seat
      ? [game.only_seat]
      : [0, ...game.players.map((_, index) => index + 1)];
    this.moment.view = this.views[0];
  }

  get playing() {
    return this.#timer !== 0;
  }

  /** @param {Partial<Moment>} to A change of step stops the playback. */
  go(to) {
    if (to.step !== undefined) this.stop();
    this.#move(to);
  }

  /** @param {number} steps */
  advance(steps) {
    this.go({ step: this.moment.step + steps });
  }

  /**
   * The nearest fight in a direction, if there is one.
   * @param {1 | -1} direction
   */
  findFight(direction) {
    for (
      let step = this.moment.step + direction;
      step > 0 && step <= this.last;
      step += direction
    ) {
      if (this.#game.steps[step].fight && this.#seesFight({ ...this.moment, step })) return step;
    }
    return undefined;
  }

  /** @param {1 | -1} direction */
  goToFight(direction) {
    this.go({ step: this.findFight(direction) });
  }

  nextView() {
    this.go({ view: this.views[(this.views.indexOf(this.moment.view) + 1) % this.views.length] });
  }

  togglePlay() {
    if (this.playing) {
      this.go(this.moment);
    } else {
      this.#schedule();
      this.#move({ step: this.moment.step === this.last ? 0 : this.moment.step + 1 });
    }
  }

  /** @param {number} index Into SPEEDS. */
  setSpeed(index) {
    this.speed = SPEEDS[index] ?? this.speed;
    if (this.playing) this.#schedule();
    this.#changed(false);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #schedule() {
    this.stop();
    this.#timer = setInterval(() => this.#move({ step: this.moment.step + 1 }), 1000 / this.speed);
  }

  /** @param {Partial<Moment>} to */
  #move({ step = this.moment.step, view = this.moment.view }) {
    const from = this.moment;
    this.moment = {
      step: Math.max(0, Math.min(step, this.last)),
      view: this.views.includes(view) ? view : from.view,
    };
    if (this.moment.step === this.last) this.stop();
    const tooFast = performance.now() - this.#movedAt < SHORTEST_ANIMATED_MS;
    this.#movedAt = performance.now();
    this.#changed(this.moment.step === from.step + 1 && this.moment.view === from.view && !tooFast);
  }
}
