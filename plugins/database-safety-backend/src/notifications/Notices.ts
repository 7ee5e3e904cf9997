import type { FleetView } from '../fleet/FleetView';
import type { Fact, Message } from '../store/records';

export interface Delivery {
  /** A later message with the same key replaces this one. */
  key: string;
  message: Message;
  /** Stored once it is sent. */
  receipts: Fact[];
}

export interface Due {
  deliveries: Delivery[];
  /** Bookkeeping that waits for no delivery. */
  facts: Fact[];
}

/** One reason to notify. What it finds due stays so until its receipts are stored. */
export interface Notices {
  due(fleet: FleetView): Promise<Due>;
}
