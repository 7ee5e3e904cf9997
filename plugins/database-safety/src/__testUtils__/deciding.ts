import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';

export const button = (name: string): HTMLElement => screen.getByText(name).closest('button')!;

export async function write(reason: string, label = /^Reason ?\(?Required/): Promise<void> {
  await user.click(await screen.findByLabelText(label));
  await user.paste(reason);
}

/** A deadline that passes once the page has shown the answer which holds it. */
export function soon(): string {
  return new Date(Date.now() + 2_000).toISOString();
}
