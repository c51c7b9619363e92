// Talks to the server. A failure is an Error whose message is for the user.
import { say } from "viewer/shell/words.js";

const noAnswer = () => new Error(say("The server does not answer."));

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function request(address, options) {
  const response = await fetch(address, options).catch((error) => {
    throw options.signal?.aborted ? error : noAnswer();
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function get(address, signal) {
  return (await request(address, { signal })).json();
}

/**
 * @param {string} address
 * @param {object} data
 */
export async function post(address, data) {
  const headers = { "Content-Type": "application/json" };
  return (await request(address, { method: "POST", headers, body: JSON.stringify(data) })).json();
}

/**
 * Hears each event of a stream, until it ends or the signal aborts. An EventSource would start a
 * stream that has ended all over again.
 * @param {string} address
 * @param {(data: any) => void} hear
 * @param {AbortSignal} signal
 */
export async function listen(address, hear, signal) {
  try {
    const { body } = await request(address, { signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let part; (part = await reader?.read())?.value !== undefined && !signal.aborted;) {
      const events = (unfinished + part?.value).split("\n\n");
      unfinished = events.pop() ?? "";
      for (const event of events.filter((text) => text.startsWith("data: "))) {
        const data = JSON.parse(event.slice("data: ".length));
        if (data.error) throw new Error(data.error);
        hear(data);
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error instanceof TypeError ? noAnswer() : error;
  }
}
