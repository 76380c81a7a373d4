import { button, expect } from './fixtures';

export const question = (page) => page.getByRole('region', { name: 'Question' });
export const score = (page) => page.getByRole('region', { name: 'Score' });
export const feedback = (page) => page.getByRole('status', { name: 'Feedback' });

/** Answers one ask about addCardToBottom from the array on show, by keyboard. `off` makes it wrong. */
export async function answer(page, off = 0) {
  const bottom = Number(await question(page).locator('[data-hand]').getAttribute('data-bottom'));
  const bins = await question(page).locator('[data-bin]').count();
  if ((await question(page).getAttribute('data-ask')) === 'bin')
    return page.locator(`[data-bin="${(bottom + off) % bins}"]`).press('Enter');
  await page.getByRole('textbox', { name: 'Answer' }).fill(String(((bottom + 1) % bins) + off));
  await page.getByRole('textbox', { name: 'Answer' }).press('Enter');
}

export async function finishQuestion(page, asked) {
  do {
    await answer(page);
    await expect(button(page, 'Next')).toBeFocused();
    await button(page, 'Next').press('Enter');
  } while ((await score(page).getAttribute('data-asked')) !== String(asked));
}
