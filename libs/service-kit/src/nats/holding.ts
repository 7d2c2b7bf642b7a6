import type { JsMsg } from 'nats';

/** NATS gives a message to another replica once it has heard nothing of it for this long. */
export const ACK_WAIT_MS = 10_000;

/** The first of these to be called counts. One of them must be, or the message is held for good. */
export type Held = {
  done(): void;
  retryIn(ms: number): void;
  /** Ends its delivery, unhandled. */
  giveUp(): void;
};

export type Holding = {
  hold(message: Pick<JsMsg, 'ack' | 'nak' | 'term' | 'working'>): Held;
  /** For a new connection, where the stream may be a new one and an old number mean another message. */
  forget(): void;
  stop(): void;
};

/**
 * Tells NATS which messages are still in hand. Otherwise a consumer that has fallen behind is sent its own queue
 * again and again, and falls further behind. A process that is dead or paused says nothing, and so loses them.
 */
export function holdMessages(isConnected: () => boolean): Holding {
  const inHand = new Set<Pick<JsMsg, 'working'>>();
  const timer = setInterval((): void => {
    if (isConnected()) for (const message of inHand) message.working();
  }, ACK_WAIT_MS / 3);

  return {
    hold(message): Held {
      inHand.add(message);
      const settle = (answer: () => void): void => void (inHand.delete(message) && answer());
      return {
        done: (): void => settle(() => message.ack()),
        retryIn: (ms: number): void => settle(() => message.nak(ms)),
        giveUp: (): void => settle(() => message.term()),
      };
    },
    forget: (): void => inHand.clear(),
    stop: (): void => clearInterval(timer),
  };
}
