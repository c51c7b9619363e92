// The Chinese for what Luzhanqi's pages say. See shell/words.js.

/** @type {Record<string, string>} Each rank in one character, by its symbol. */
export const RANK_MARKS = {
  F: "旗",
  L: "雷",
  B: "炸",
  1: "工",
  2: "排",
  3: "连",
  4: "营",
  5: "团",
  6: "旅",
  7: "师",
  8: "军",
  9: "司",
};

export const CHINESE = {
  flag: "军旗",
  landmine: "地雷",
  bomb: "炸弹",
  engineer: "工兵",
  lieutenant: "排长",
  captain: "连长",
  major: "营长",
  colonel: "团长",
  brigadier: "旅长",
  "major general": "师长",
  general: "军长",
  "field marshal": "司令",
  piece: "棋子",
  "hidden piece": "暗子",

  // Verdicts.
  "{0} (player {1})": "{0}（选手 {1}）",
  "after {0} ply": "在 {0} 步后",
  "after {0} plies": "在 {0} 步后",
  "The game was interrupted {0}, with no result.": "对局{0}中断，没有结果。",
  "{0} wins {1}: {2} {3} ({4}).": "{0}{1}获胜：{2}{3}（{4}）。",
  "{0} and {1} draw {2}: {3} ({4}).": "{0}与 {1}{2}和棋：{3}（{4}）。",
  "{0} {1} {2}.": "{0}{2}{1}。",
  "{0} {1} {2}, after {3}.": "{0}{2}{1}，用时 {3}。",
  "at ply {0}": "在第 {0} 步",
  "at the set-up": "在布局时",
  "lost its flag": "军旗被夺",
  "was too far behind to play on": "子力悬殊，被判负",
  "has no legal move": "无棋可走",
  resigned: "认输",
  "the same arrangement came up too often": "同一局面重复次数过多",
  "too many plies passed without an attack": "连续未交战的步数过多",
  "sent an illegal set-up": "发出了违规的布局",
  "sent an illegal move": "发出了违规的着法",
  "sent a malformed message": "发出了格式有误的消息",
  "spoke out of turn": "抢先行棋",
  "ran out of time": "超时",
  "ended before the game did": "提前退出",
  "reached the limit of plies without an attack": "达到了未交战步数的上限",
  "neither sent a legal set-up": "双方都没有发出合法的布局",
  "neither has a legal move": "双方都无棋可走",
  "no game may be longer": "已达到一局的最大步数",
  "The rule: {0}": "规则：{0}",
  "The rule, in player 2's own coordinates: {0}": "规则（按选手 2 自己的坐标）：{0}",
  "rules {0}": "规则 {0}",
  "{0} a game": "每局 {0}",

  // The server's home page has this too.
  "Play Luzhanqi": "下军棋",

  // The board.
  Board: "棋盘",
  HQ: "大本营",
  "to move": "行棋",
  fallen: "阵亡",
  Fallen: "阵亡",
  "{0}: player {1}'s {2}": "{0}：选手 {1} 的{2}",
  "This flag has been shown": "军旗已亮出",
  "{0}, fallen": "{0}，已阵亡",
  "{0}, on {1}": "{0}，位于 {1}",
  "To within {0} points": "误差不超过 {0} 个百分点",
  "As far as player {0} can tell:": "据选手 {0} 判断：",

  // Captions.
  "Set-ups": "布局",
  "The armies are set up. Point at a piece to see what its opponent can tell of it.":
    "双方布局完毕。指向一枚棋子，可以看到对手对它的判断。",
  "No move was made.": "没有走出任何一步。",
  "Player {0}'s set-up is illegal at {1}.": "选手 {0} 的布局违规，位置：{1}。",
  "{0} ({1} in its own coordinates)": "{0}（按其自己的坐标为 {1}）",
  "{0} to {1}": "{0} 至 {1}",
  Resigns: "认输",
  "Player {0} resigns.": "选手 {0} 认输。",
  "No move": "未行棋",
  forfeits: "判负",
  "Player {0} forfeits.": "选手 {0} 被判负。",
  "Player {0} tries {1}, and forfeits.": "选手 {0} 试图走 {1}，被判负。",
  "Player {0}'s {1} moves from {2} to {3}.": "选手 {0} 的{1}从 {2} 走到 {3}。",
  "Player {0}'s {1} from {2} attacks the {3} on {4}, {5}.":
    "选手 {0} 的{1}从 {2} 进攻 {4} 的{3}，{5}。",
  beats: "吃",
  "loses to": "败于",
  "falls with": "兑",
  takes: "夺",
  "and wins": "将其吃掉",
  "and loses": "被对方吃掉",
  "and both fall": "同归于尽",
  "and takes it": "夺得军旗",
  "Player {0}'s flag is shown on {1}.": "选手 {0} 在 {1} 亮出军旗。",

  // Analysis.
  Analysis: "分析",
  "Make this page with {0} for the win chance, the engine's preferred moves and the biggest mistakes.":
    "生成本页时加上 {0}，即可看到胜率、引擎推荐的着法和最大的失误。",
  Inaccuracy: "欠妥",
  Mistake: "失误",
  Blunder: "败着",
  "{0}: {1} to {2} was better.": "{0}：从 {1} 走到 {2} 更好。",
  "{0} at ply {1}": "第 {1} 步的{0}",
  "Win chance": "胜率",
  "Win chance, on what each player knew": "胜率（按各方所知的情况）",
  "Player {0} wins": "选手 {0} 胜",
  "{0} to move. Its win chance after:": "{0} 行棋。各着法之后的胜率：",
  "Player {0} is to move, on knowledge that player {1} lacks.":
    "轮到选手 {0} 行棋，其依据是选手 {1} 不知道的情况。",
  "Not analysed yet.": "尚未分析。",
  "The game is over.": "对局已结束。",
  played: "实战",
  "Biggest mistakes": "最大的失误",
  "Review the whole game": "复盘整局",
  "Ply {0}": "第 {0} 步",
  "See what the player knew before this move": "查看这一步之前该选手所知的情况",
  "The engine finds no clear mistake.": "引擎没有发现明显的失误。",

  // Why games end, as the page of a run lists them.
  "no-moves": "无棋可走",
  resignation: "认输",
  repetition: "重复局面",
  "quiet-limit": "久未交战",
  adjudication: "裁定",
  "illegal-setup": "布局违规",
  "illegal-move": "着法违规",
  "bad-message": "消息有误",
  "out-of-turn": "抢先行棋",

  // A run that has a book of set-ups.
  "Set-up": "布局",
  "For {0}": "{0} 使用时",
  "The players were given set-ups from a book of {0}; with others, the result may differ.":
    "选手的布局取自一个有 {0} 种布局的布局库；换用其他布局，结果可能不同。",
};

// The rules that replays record as broken. See shell/recorded.js.
export const RECORDED = {
  "{*0}; if the player speaks the {1} dialect, {*2}": "{0}；如果程序使用 {1} 协议，{2}",
  "{*0}, or {*1} if it waits for {2}": "{0}；如果它在等待 {2}，{1}",
  "put {0}: before it": "请在它前面加上 {0}:",
  "leave out {0}: before it": "请去掉它前面的 {0}:",

  "a piece in a headquarters never moves": "大本营中的棋子不能移动",
  "there is no piece on the starting square": "起点上没有棋子",
  "the piece on the starting square is the opponent's": "起点上是对方的棋子",
  "flags and landmines never move": "军旗和地雷不能移动",
  "a move cannot end on one of the mover's own pieces": "终点不能有己方的棋子",
  "a piece in a camp cannot be attacked": "不能进攻行营中的棋子",
  "a piece moves along one link, or straight along railroad over empty squares, and only an engineer turns corners; {0} and {1} have no link to row {2}":
    "棋子每次沿线走一格，或在没有阻挡时沿铁路直行，只有工兵可以拐弯；{0} 和 {1} 与第 {2} 行不相连",

  "{0} is outside the player's rows, {1} to {2}": "{0} 不在己方的第 {1} 至 {2} 行之内",
  "{0} is a camp, and camps start empty": "{0} 是行营，布局时行营必须空着",
  "{0} has two pieces": "{0} 上有两枚棋子",
  "the flag is on {0}, not in a headquarters ({1} or {2})": "军旗在 {0}，不在大本营（{1} 或 {2}）",
  "a landmine is on {0}, outside rows {1} and {2}": "地雷在 {0}，不在第 {1} 行或第 {2} 行",
  "a bomb is on {0}, in row {1}": "炸弹在 {0}，不能放在第 {1} 行",
  "the army has {0} of piece {1} ({*2}), and must have {3}":
    "棋子 {1}（{2}）有 {0} 枚，应有 {3} 枚",

  "{*0} was due, not {*1}": "应发出{0}，而不是{1}",
  "the player's name": "名称",
  "the name": "名称",
  "a name": "名称",
  "the set-up": "布局",
  "a set-up": "布局",
  "a move": "着法",
  "a player sends one message a turn, and only once its turn starts":
    "每回合只能发出一条消息，而且要等轮到自己之后",
  "a player stays until the end of the game, but this one {*0}": "程序必须运行到对局结束，但它{0}",
  "{*0}, and this message was not finished": "{0}，而这条消息没有写完",
  "{*0}; no bytes came at all, so {*1}": "{0}；没有收到任何字节，{1}",
  "a move is due within the {0} ms left on its clock for the game and a margin of {1} ms":
    "着法须在本局剩余的 {0} ms（另有 {1} ms 宽限）之内发出",
  "a move is due within {0} ms and a margin of {1} ms":
    "着法须在 {0} ms（另有 {1} ms 宽限）之内发出",
  "{*0} is due within {1} ms": "{0}须在 {1} ms 之内发出",

  "the message is longer than 64 KiB": "消息超过了 64 KiB",
  "no message nests parentheses more than two deep": "消息中的括号最多嵌套两层",
  "byte {0} is not ASCII text": "字节 {0} 不是 ASCII 文本",
  "a message is a set-up or a move in parentheses, such as (A6 A7), or {0}; anything else belongs on standard error":
    "消息只能是括号中的布局或着法，例如 (A6 A7)，或者 {0}；其他内容应写到标准错误",
  "a move is two squares in capitals, in parentheses, with only white space between them: write {0}":
    "着法是括号中两个大写的坐标，中间只能有空白：应写成 {0}",
  "a move is two squares from A1 to E12 in parentheses, such as (A6 A7)":
    "着法是括号中 A1 至 E12 的两个坐标，例如 (A6 A7)",
  "entry {0} of the set-up is not a square and a piece in parentheses, such as (B1 F)":
    "布局的第 {0} 项不是括号中的坐标和棋子，例如 (B1 F)",
  "{0} is not a square: they run from A1 to E12": "{0} 不是坐标：坐标从 A1 到 E12",
  "{0} is not a piece: they are F, L, B and 1 to 9": "{0} 不是棋子：棋子是 F、L、B 和 1 至 9",
  "ARRAY is followed by one space and 25 letters from a to l, not by the {0} bytes {1}":
    "ARRAY 之后应是一个空格和 25 个 a 至 l 的字母，而不是这 {0} 个字节：{1}",
  "BESTMOVE is followed by one space and two squares from A0 to L4, such as G0F0, not by {0}":
    "BESTMOVE 之后应是一个空格和 A0 至 L4 的两个坐标，例如 G0F0，而不是 {0}",
  "a line starts with NAME, ARRAY or BESTMOVE and a space; anything else belongs on standard error":
    "每行须以 NAME、ARRAY 或 BESTMOVE 加一个空格开头；其他内容应写到标准错误",
};
