// The Chinese for what the server's home page says. See shell/words.js.

export const CHINESE = {
  "Games in {0}": "{0} 中的对局",
  Runs: "比赛",
  live: "进行中",
  "Cannot be read:": "无法读取：",
  "Find by file or folder name": "按文件或文件夹名称查找",
  "None found.": "没有找到。",
  "Nothing here yet": "这里还没有内容",
  "Runs and replays under this folder appear here, also while they are played.":
    "此文件夹下的比赛和棋谱会显示在这里，进行中的也会显示。",
  "Only the first {0} files were searched. Serve a smaller folder to see all.":
    "只搜索了前 {0} 个文件。请改用较小的文件夹以查看全部。",
};
