// The Chinese for what the server's screens say. See shell/words.js.

export const CHINESE = {
  Home: "首页",
  "This cannot be shown": "无法显示",
  "The server does not answer.": "服务器没有响应。",
};
