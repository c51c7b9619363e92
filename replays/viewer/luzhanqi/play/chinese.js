// The Chinese for playing and studying. See shell/words.js.

export const CHINESE = {
  // Before a game.
  "Your army": "你的布局",
  "Hide your flag and guard it. Drag a piece onto another, or tap the two, to swap them.":
    "藏好军旗，并守住它。把一枚棋子拖到另一枚上，或先后点击两枚棋子，即可交换位置。",
  "Swap it with another of your pieces. The camps start empty.":
    "请与己方的另一枚棋子交换。布局时行营必须空着。",
  "That will not do: {0}.": "这样不行：{0}。",
  Shuffle: "换个布局",
  "Load a .jql file": "载入 .jql 文件",
  Opponent: "对手",
  "Level {0}: {1}": "第 {0} 级：{1}",
  "Level {0}": "第 {0} 级",
  "Moves at random: for learning how the pieces move.": "随意走子，适合熟悉走法。",
  "Grabs what it can, and plans nothing.": "见子就吃，不作打算。",
  "The engine's first thought, with no search.": "引擎凭第一感走棋，不作搜索。",
  "The engine, with a short search.": "引擎，作少量搜索。",
  "The engine, with a long search.": "引擎，作深入搜索。",
  "A player that was named on the command line.": "命令行中指定的程序。",
  Rules: "规则",
  "Course rules": "课程规则",
  "CCGC rules": "博弈大赛规则",
  "House rules": "自定义规则",
  "First move": "先手",
  You: "你",
  "Start the game": "开始对局",
  "The game cannot start.": "无法开始对局。",
  "Go back to a game": "回到未完的对局",
  "That game is no longer being played. If any move was made, its replay is on the home page, and you can play on from there.":
    "那一局已不在进行。只要走过棋，首页上就有它的棋谱，可以从那里接着下。",

  // Playing.
  "You against {0}": "你 对 {0}",
  "{0}: your {1}": "{0}：你的{1}",
  "{0}: the enemy's {1}": "{0}：对方的{1}",
  "Your move": "轮到你走",
  "Waiting for the opponent…": "等待对手……",
  "An earlier position": "之前的局面",
  "Drag one of your pieces, or tap it and then a square. Tap an enemy piece to note a guess.":
    "拖动己方棋子，或先点棋子再点落点。点击对方棋子可以标记猜测。",
  "That piece has no move. Flags, landmines and pieces in a headquarters never have one.":
    "这枚棋子无处可走。军旗、地雷和大本营中的棋子始终不能移动。",
  "Moves left without an attack: {0}. Whoever makes the last one loses.":
    "距未交战步数上限还有 {0} 步，走最后一步的一方判负。",
  "Moves left without an attack: {0}. Then the game is drawn.":
    "距未交战步数上限还有 {0} 步，届时判和。",
  Hint: "提示",
  "Try {0} to {1}: a win chance of {2}%.": "建议从 {0} 走到 {1}：胜率 {2}%。",
  "Take back": "悔棋",
  "The move cannot be taken back.": "无法悔棋。",
  Resign: "认输",
  "Resign this game?": "确定认输吗？",
  "Yes, resign": "确定认输",
  "Play on": "接着下",
  "Show the odds": "显示概率",
  "What is on {0}?": "{0} 是什么棋子？",
  "From what you have seen, it could be any of these.": "根据已知的情况，它可能是以下任何一种。",
  "No guess": "不作标记",
  "You won": "你赢了",
  "You lost": "你输了",
  "A draw": "和棋",
  "The game has stopped": "对局已中止",
  "Saved as {0}": "已保存为 {0}",
  "Review your mistakes": "复盘你的失误",
  "New game": "再来一局",

  // Studying.
  "Analyse the game": "分析整局",
  Stop: "停止",
  "Look deeper here": "深入分析此处",
  "Searching {0} positions a move…": "每步搜索 {0} 个局面……",
  "This move: {0} positions searched.": "这一步：已搜索 {0} 个局面。",
  "Try another move": "试走别的着法",
  "against {0}": "对阵 {0}",
  "The engine finds nothing better than your move: a win chance of {0}%.":
    "引擎没有找到比你这一步更好的着法：胜率 {0}%。",
  "Your move had a win chance of {0}%, and {1} to {2} had {3}%.":
    "你这一步的胜率为 {0}%，从 {1} 走到 {2} 则为 {3}%。",

  // The rules.
  "How to play": "玩法",
  "The aim": "目标",
  "Take the enemy's flag, by attacking it with any piece. You never see the enemy's ranks: you work them out from how its pieces move and fight.":
    "用任何一枚棋子进攻对方的军旗，即可夺旗获胜。你看不到对方棋子的大小，只能根据它们的走法和交战结果来推断。",
  "The flag starts in one of your two headquarters, the landmines in your two back rows, and no bomb in your front row.":
    "军旗须放在两个大本营之一，地雷须放在最后两排，炸弹不能放在第一排。",
  Moving: "走法",
  "On your turn, move one piece one step along a line. On a railroad, the thick dashed line, it may go straight on as far as the way is clear. Only an engineer may turn corners there.":
    "轮到你时，把一枚棋子沿线走一格。在铁路（粗虚线）上，只要没有阻挡，就可以直行任意格。只有工兵可以在铁路上拐弯。",
  "A piece in a camp, one of the green ovals, cannot be attacked. Flags, landmines and any piece in a headquarters never move.":
    "行营（绿色椭圆）中的棋子不会受到进攻。军旗、地雷和大本营中的棋子不能移动。",
  Fighting: "交战",
  "Move onto an enemy piece to attack it. The higher rank wins, and equal ranks both fall. A bomb falls together with whatever it meets.":
    "走到对方棋子上就是进攻。大的吃小的，一样大则同归于尽。炸弹遇到任何棋子都同归于尽。",
  "An engineer clears a landmine, and a bomb falls with it. Any other attacker falls, and the mine stays.":
    "工兵可以挖雷，炸弹与地雷同归于尽。其他棋子碰到地雷即阵亡，地雷保留。",
  "An engineer clears a landmine. Any other attacker falls, and so does the mine.":
    "工兵可以挖雷。其他棋子碰到地雷，则与地雷同归于尽。",
  "When a field marshal falls, its side's flag is shown.": "司令阵亡后，该方须亮出军旗。",
  "The row attacks the column: ✓ it wins, ✕ it falls, = both fall.":
    "左侧棋子进攻上方棋子：✓ 吃掉对方，✕ 被吃，= 同归于尽。",
  "Other endings": "其他结局",
  "A player who cannot move loses.": "无棋可走的一方判负。",
  "A player who cannot move loses, unless neither can: that is a draw.":
    "无棋可走的一方判负；双方都无棋可走则为和棋。",
  "If {0} moves in a row pass without an attack, whoever made the last of them loses.":
    "连续 {0} 步没有交战，走最后一步的一方判负。",
  "If {0} moves in a row pass without an attack, the game is drawn.":
    "连续 {0} 步没有交战，判为和棋。",
  "If the same position comes up {0} times, the game is drawn.": "同一局面出现 {0} 次，判为和棋。",
  "On this page": "本页的操作",
  "Drag a piece, or tap it and then a square. With a keyboard, go to the board with Tab, then use the arrow keys and Enter. Tap an enemy piece to note what you think it is.":
    "拖动棋子，或先点棋子再点落点。使用键盘时，先用制表键移到棋盘，再用方向键和回车键。点击对方棋子，可以记下你对它的猜测。",
};

// What is wrong with a file of a set-up. See shell/recorded.js.
export const RECORDED = {
  "it does not start as a .jql file does": "文件的开头不符合 .jql 格式",
  "it is not 50 bytes long, as a .jql file is": ".jql 文件应为 50 字节，这个文件不是",
  "{0} has the value {1}, which is no piece": "{0} 的值是 {1}，不代表任何棋子",
};
