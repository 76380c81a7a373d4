// @vitest-environment jsdom
import { fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { CopyButton } from '../../src/components/CopyButton';

afterEach(() => vi.unstubAllGlobals());

function clickCopy(clipboard) {
  vi.stubGlobal('navigator', { clipboard });
  render(<CopyButton label="Copy" getText={async () => 'Round 1'} />);
  fireEvent.click(screen.getByRole('button'));
}

test('the write starts within the click, before the text is ready', async () => {
  vi.stubGlobal('ClipboardItem', Object);
  const write = vi.fn();
  clickCopy({ write });
  expect(write).toHaveBeenCalledOnce();
  const [[item]] = write.mock.lastCall;
  expect(await (await item['text/plain']).text()).toBe('Round 1');
  await screen.findByText('Copied');
});

test('without a clipboard, the text is offered for copying by hand', async () => {
  clickCopy(undefined);
  expect((await screen.findByRole('textbox')).value).toBe('Round 1');
});
