// Pages in a real browser. BROWSER is `chromium`, the default, or `firefox`.
// CHROMIUM and FIREFOX name the programs, if they are not on the PATH.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

import { run, scratch } from "./programs.js";

export const IS_FIREFOX = process.env.BROWSER === "firefox";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const CHINESE_PHONE = { ...PHONE, locale: "zh-CN" };

let launching;

function launch() {
  const find = (names) =>
    run("sh", "-c", `for n in ${names}; do command -v $n && break; done`).trim();
  if (!IS_FIREFOX) {
    return chromium.launch({
      executablePath: process.env.CHROMIUM ?? find("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    });
  }
  // This channel drives a stock Firefox, through WebDriver BiDi. That emulates no media feature.
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? find("firefox-esr firefox"),
    firefoxUserPrefs: {
      "ui.prefersReducedMotion": 1,
      "focusmanager.testmode": true,
      "fission.autostart": false,
    },
  });
}

export function browser() {
  return (launching ??= launch());
}

export async function closeBrowser() {
  await (await launching)?.close();
}

// Over BiDi, Playwright's own tap does nothing and its double click is two single ones. Firefox can
// do both, so these go to it directly.
function pressInFirefox(page, pointerType, x, y, times) {
  const { _session: session } = page._connection.toImpl(page).delegate;
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const actions = [{ type: "pointerMove", x, y }, ...Array(times).fill(press).flat()];
  return session.send("input.performActions", {
    context: session.sessionId,
    actions: [{ type: "pointer", id: `pw_${pointerType}`, parameters: { pointerType }, actions }],
  });
}

function mendPointers(page) {
  const { rawTouchscreen } = page._connection.toImpl(page).delegate;
  rawTouchscreen.tap = (_, x, y) => pressInFirefox(page, "touch", x, y, 1);
  page.mouse.dblclick = (x, y) => pressInFirefox(page, "mouse", x, y, 2);
}

// A new tab costs more than most tests do, so there is one for each object of options.
const tabs = new Map();
export const blank = pathToFileURL(join(scratch, "blank.html"));
writeFileSync(blank, "<!doctype html>");

async function tabFor(options) {
  if (!tabs.has(options)) {
    const page = await (
      await browser()
    ).newPage({ locale: "en-GB", reducedMotion: "reduce", ...options });
    if (IS_FIREFOX) mendPointers(page);
    tabs.set(options, page);
  }
  const page = tabs.get(options);
  await page.removeAllListeners("request");
  await page.goto(blank.href);
  await page.bringToFront();
  return page;
}

/**
 * Opens a page for the test `t`, which then fails on any console message, uncaught error, or request
 * for anything but that file or its server. What the page has stored is forgotten after the test.
 */
export async function open(t, url, options = DESKTOP) {
  const page = await tabFor(options);
  const home = url.startsWith("file:") ? url.split("#")[0] : `${new URL(url).origin}/`;
  const trouble = [];
  page.on("console", (message) => trouble.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => trouble.push(`${error.message} ${error.stack}`));
  page.on("request", (request) => {
    if (![home, blank.href, "data:"].some((start) => request.url().startsWith(start)))
      trouble.push(`request: ${request.url()}`);
  });
  t.after(async () => {
    for (const event of ["console", "pageerror"]) await page.removeAllListeners(event);
    await page.evaluate(() => localStorage.clear());
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
  // Large data is unpacked after the page has loaded.
  await page.locator(".masthead").waitFor();
  return page;
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The text of the one element that matches, with its white space collapsed. */
export async function text(page, selector) {
  return (await page.locator(selector).innerText()).replace(/\s+/g, " ").trim();
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** The step on show. */
export async function step(page) {
  return Number(await page.getByRole("slider").inputValue());
}

export async function assertFitsWidth(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} pixels wide`);
}

/** Every control is on the screen's width, and at least 40 pixels each way for a finger. */
export async function assertFitsFingers(page) {
  await assertFitsWidth(page);
  const misfits = await page.evaluate(() =>
    [...document.querySelectorAll("button, select, input, summary, a[href]")]
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0)
      .filter(({ box }) => Math.min(box.width, box.height) < 39.5 || box.right > innerWidth + 0.5)
      .map(
        ({ element, box }) => `${box.width} by ${box.height}: ${element.outerHTML.slice(0, 90)}`,
      ),
  );
  assert.deepEqual(misfits, []);
}

/** The English words of a page, in its text, tooltips and labels, but for commands and raw bytes. */
export function englishWords(page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const raw of copy.querySelectorAll("script, noscript, pre, code, kbd, q, [lang=en]"))
      raw.remove();
    const texts = [...copy.querySelectorAll("*")].flatMap((element) => [
      ...["title", "aria-label", "placeholder"].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((child) => child.nodeValue),
    ]);
    return [...new Set([document.title, ...texts].join(" ").match(/[A-Za-z]{3,}/g))].sort();
  });
}
