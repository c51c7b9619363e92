// A player for long games: it steps about at random, seldom attacks, and then resigns.
// Its first argument is the number of its moves.
import { createInterface } from "node:readline";

const MOVES = Number(process.argv[2]);
const MOVES_BETWEEN_ATTACKS = 60;
const ARMY = "LFL234L5B62.B.345.721.3.198716"; // From A1 to E6; camps are dots.

const seat = process.argv[process.argv.indexOf("--go") + 1];
const nameOf = (square) => "ABCDE"[square % 5] + (Math.floor(square / 5) + 1);
const squareOf = (name) => "ABCDE".indexOf(name[0]) + 5 * (name.slice(1) - 1);
const board = [...ARMY, ...[...ARMY].reverse().map((rank) => (rank === "." ? "." : "?"))];
const isCamp = board.map((rank) => rank === ".");
const isHeadquarters = (square) => [1, 3, 56, 58].includes(square);
let moves = 0;
let random = Number(seat);

function stepsFrom(from) {
  if (".?FL".includes(board[from]) || isHeadquarters(from)) return [];
  const sideways = [from - 1, from + 1].filter((to) => Math.floor(to / 5) === Math.floor(from / 5));
  const lengthways = [from - 5, from + 5].filter((to) => ![26, 28].includes(Math.min(from, to)));
  return [...sideways, ...lengthways].filter((to) => !isHeadquarters(to)).map((to) => [from, to]);
}

function move() {
  if (++moves > MOVES) return console.log("forfeit");
  const steps = board.flatMap((_, from) => stepsFrom(from));
  const attacks = steps.filter(([, to]) => board[to] === "?" && !isCamp[to]);
  const fights = moves % MOVES_BETWEEN_ATTACKS === 0 && attacks.length > 0;
  const choices = fights ? attacks : steps.filter(([, to]) => board[to] === ".");
  random = (random * 48271) % 2147483647;
  console.error(`move ${moves}: ${choices.length} choices`);
  console.log(`(${choices[random % choices.length].map(nameOf).join(" ")})`);
}

console.log(
  `(${[...ARMY].map((rank, square) => (rank === "." ? "" : `(${nameOf(square)} ${rank})`)).join("")})`,
);
if (seat === "1") move();
for await (const line of createInterface(process.stdin)) {
  const [from, to, mover, outcome] = line.split(" ");
  if (to === "Victory") break;
  if (!outcome) continue;
  if (outcome !== "loss") board[squareOf(to)] = outcome === "tie" ? "." : board[squareOf(from)];
  board[squareOf(from)] = ".";
  if (mover !== seat) move();
}
