import type { Browser, BrowserContextOptions, Locator, Page } from "@playwright/test";

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
} satisfies BrowserContextOptions;

/** A page on a phone of its own, with no cookies. */
export async function openPhone(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<Page> {
  return (await browser.newContext({ ...PHONE, ...options })).newPage();
}

/** Puts a finger on one element, runs `beforeMoving`, and slides it to another. */
export async function slide(
  from: Locator,
  to: Locator,
  beforeMoving?: () => Promise<void>,
): Promise<void> {
  const page = from.page();
  await from.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const screen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", part: number) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [
        { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part },
      ],
    });
  // Sent without waiting, so that a slow machine cannot turn a swipe into a hold.
  const sent = [touch("touchStart", 0)];
  if (beforeMoving) await beforeMoving();
  await Promise.all([...sent, ...[0.25, 0.5, 0.75, 1].map((part) => touch("touchMove", part))]);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

async function centreOf(element: Locator): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error("The element is not on the page.");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
