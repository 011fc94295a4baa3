import { expect, type Locator } from "@playwright/test";

const MOST_TABS = 200;

/** Presses Tab until the element has the focus, so it fails for whatever a keyboard cannot reach. */
async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeEnabled({ timeout: 15_000 });
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`${MOST_TABS} presses of Tab did not reach ${target}.`);
}

export async function pressOn(target: Locator, key = "Enter"): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

export async function typeInto(target: Locator, text: string): Promise<void> {
  await pressOn(target, "ControlOrMeta+a");
  await target.page().keyboard.insertText(text);
}
