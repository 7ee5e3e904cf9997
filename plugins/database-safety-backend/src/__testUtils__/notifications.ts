import type { NotificationSendOptions } from '@backstage/plugin-notifications-node';
import type { TestPortal } from './TestPortal';

type Sent = NotificationSendOptions['payload'] & { to: string[] };

/** What has been sent since the last call. */
export function takeSent(portal: TestPortal): Sent[] {
  const sent = portal.notifications.send.mock.calls.map(([{ recipients, payload }]) => ({
    to: recipients.type === 'entity' ? [recipients.entityRef].flat() : [],
    ...payload,
  }));
  portal.notifications.send.mockClear();
  return sent;
}

/** The same, after a turn of the tasks. */
export async function sentBy(portal: TestPortal): Promise<Sent[]> {
  await portal.runTasks();
  return takeSent(portal);
}
