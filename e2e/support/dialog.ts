import { expect, type Locator, type Page } from "@playwright/test";

/** Presses the button until its dialog opens: a click does nothing until the page has hydrated. */
export async function openDialog(page: Page, trigger: string): Promise<Locator> {
  await expect(async () => {
    await page.getByRole("button", { name: trigger, exact: true }).click();
    expect(await page.getByRole("dialog").isVisible()).toBe(true);
  }).toPass({ timeout: 15_000 });
  return page.getByRole("dialog");
}
