// What the shell needs from any game: data that C++ computes, and a stage that draws it.
// Seats count from 1. A viewpoint is a seat, or 0 for everything.

/** @import { Phrase } from "viewer/shell/words.js" */

/**
 * @typedef {object} Game
 * @property {Phrase} title
 * @property {Phrase} result How the game ended, in one sentence.
 * @property {Phrase[]} facts Short notes on the settings, such as "seed 7".
 * @property {string} unit What a step is called, here and in the URL, such as "ply".
 * @property {Player[]} players
 * @property {Step[]} steps Step 0 is the start, before any move.
 * @property {Fault[]} faults
 * @property {number} [only_seat] The data holds only what that seat knew, so it is the one viewpoint.
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} limit_ms The time for a move; 0 for no clock.
 * @property {"won" | "lost" | "drew"} [outcome]
 */

/**
 * @typedef {object} Step
 * @property {number} seat Who acted; 0 for nobody.
 * @property {number} [ms] The time that it took.
 * @property {boolean} [fight]
 * @property {Message[]} messages
 */

/**
 * @typedef {object} Message
 * @property {number} seat
 * @property {"said" | "heard" | "stderr" | "tail"} kind A tail is the end of all its standard error.
 * @property {string} text
 */

/**
 * A forfeit, or the removal of a player.
 * @typedef {object} Fault
 * @property {number} seat
 * @property {number} step
 * @property {Phrase} summary What anyone may know of it.
 * @property {Phrase} [explanation] The rule that was broken; it may give away the seat's secrets.
 * @property {string} [bytes] What the player sent.
 * @property {string} [stderr] The end of its standard error.
 * @property {string} [command] The shell command that reproduces it.
 */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {number} view
 */

/**
 * A step in words, giving away nothing that the viewpoint does not know.
 * @typedef {object} Caption
 * @property {string} label For the list, such as "A6 × A7".
 * @property {string} note Beside the label.
 * @property {string} sentence Above the controls.
 * @property {string} [mark] A judgement, such as "??".
 * @property {boolean} [unseen] The viewpoint saw no fight, though the step has one.
 */

/**
 * @typedef {object} Stage
 * @property {HTMLElement} board Fills the first column.
 * @property {HTMLElement[]} panels Go above the messages.
 * @property {(moment: Moment, animate: boolean) => void} show `animate` is for one step forward.
 * @property {(moment: Moment) => Caption} describe
 */

/**
 * What each game's stage.js exports as createStage. `go` also brings the board into sight.
 * It is the first to see the game, so it may restore steps that were packed.
 * @template {Game} G
 * @typedef {(game: G, go: (to: Partial<Moment>) => void) => Stage} StageFactory
 */

export {};
