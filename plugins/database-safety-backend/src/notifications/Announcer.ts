import type { NotificationService } from '@backstage/plugin-notifications-node';
import type { Fleet } from '../fleet/Fleet';
import type { Message } from '../store/records';
import type { Store } from '../store/Store';
import { Slices } from '../support/pacing';
import type { DisplayNames } from './DisplayNames';
import type { Delivery, Due, Notices } from './Notices';

/** The rest waits for the next turn, so that a turn ends within its task's time. */
const MOST_PER_TURN = 200;

export interface AnnouncerOptions {
  fleet: Fleet;
  names: DisplayNames;
  notifications: NotificationService;
  /** The most urgent first. */
  sources: Notices[];
  store: Store;
}

/**
 * Sends notifications, from one replica at a time. What was sent is recorded after sending, and
 * the scope makes a resend after a crash update the same notification.
 */
export class Announcer {
  private readonly failures = new Map<string, number>();

  constructor(private readonly options: AnnouncerOptions) {}

  async announce(): Promise<void> {
    const fleet = await this.options.fleet.current();
    const outbox = [...fleet.records.outbox].map(([key, message]): Delivery => ({
      key,
      message,
      receipts: [{ collection: 'outbox', key }],
    }));
    const due: Due[] = [];
    for (const source of this.options.sources) due.push(await source.due(fleet));
    await this.options.store.put(due.flatMap(({ facts }) => facts));
    await this.deliver(outbox.concat(...due.map(({ deliveries }) => deliveries)));
  }

  /** Stops at the first failure. What has failed goes last next time, so that it holds up nothing. */
  private async deliver(deliveries: Delivery[]): Promise<void> {
    const failuresOf = ({ key }: Delivery): number => this.failures.get(key) ?? 0;
    const turn = deliveries
      .sort((one, other) => failuresOf(one) - failuresOf(other))
      .slice(0, MOST_PER_TURN);
    const messages = await this.options.names.putInto(turn.map(({ message }) => message));
    const slices = new Slices();
    for (const [index, delivery] of turn.entries()) {
      try {
        await this.send(delivery.key, messages[index]);
      } catch (error) {
        this.failures.set(delivery.key, failuresOf(delivery) + 1);
        throw error;
      }
      await this.options.store.put(delivery.receipts);
      if (slices.isOver) await slices.next();
    }
    this.failures.clear();
  }

  private async send(key: string, { recipients, ...payload }: Message): Promise<void> {
    if (!recipients.length) return;
    await this.options.notifications.send({
      recipients: { type: 'entity', entityRef: recipients },
      payload: {
        ...payload,
        title: payload.title.slice(0, 250),
        topic: 'Database safety',
        scope: `database-safety:${key}`,
      },
    });
  }
}
