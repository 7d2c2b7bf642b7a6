import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Edge } from '../edge.ts';

/** A signature covers the body as it was sent, so the body is passed on unparsed, and settlement checks it. */
export async function webhookRoutes(app: FastifyInstance, { clients }: Edge): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    '*',
    { parseAs: 'string' },
    async (_request: FastifyRequest, body: string | Buffer) => body,
  );

  app.post('/webhooks/paystack', async ({ body, headers }: FastifyRequest): Promise<object> => {
    const signature = String(headers['x-paystack-signature'] ?? '');
    await clients.as({}).settlement.paystackWebhook({ body: String(body ?? ''), signature });
    return { received: true };
  });
}
