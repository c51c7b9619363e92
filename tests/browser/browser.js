// Pages in a real Chromium. CHROMIUM names the program, if it is not `chromium` on the PATH.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { run, scratch } from "./programs.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let launching;

export function browser() {
  launching ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium").trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return launching;
}

export async function closeBrowser() {
  await (await launching)?.close();
}

// A new tab costs more than most tests do, so there is one for each object of options.
const tabs = new Map();
const blank = pathToFileURL(join(scratch, "blank.html"));
writeFileSync(blank, "<!doctype html>");

async function tabFor(options) {
  if (!tabs.has(options)) {
    const page = await (
      await browser()
    ).newPage({ offline: true, reducedMotion: "reduce", ...options });
    tabs.set(options, page);
  }
  const page = tabs.get(options);
  await page.removeAllListeners("request");
  await page.goto(blank.href);
  return page;
}

/**
 * Opens a page for the test `t`, which then fails on any console message, uncaught error, or request
 * for anything but that file.
 */
export async function open(t, url, options = DESKTOP) {
  const page = await tabFor(options);
  const trouble = [];
  page.on("console", (message) => trouble.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => trouble.push(error.stack));
  page.on("request", (request) => {
    if (!url.startsWith(request.url().split("#")[0])) trouble.push(`request: ${request.url()}`);
  });
  t.after(async () => {
    for (const event of ["console", "pageerror"]) await page.removeAllListeners(event);
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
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
