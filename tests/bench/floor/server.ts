import { randomUUID } from 'node:crypto';
import { LOOPBACK } from '@tunlo/local-servers/ports';
import { fastify } from 'fastify';
import { MongoClient } from 'mongodb';

export const FLOOR_ORDERS = 'TUNLO_FLOOR_ORDERS';
export const FLOOR_PRODUCTS = 24;

export type FloorOrders = { mongodbUrl: string; products: object[] };

type FloorBin = { _id: string; status?: string; lines: Record<string, number> };

const DURABLE = { writeConcern: { w: 'majority' } } as const;

/** The least that could do the job: one bare Fastify process and the native driver, with durable writes. */
export async function serveFloor({ mongodbUrl, products }: FloorOrders): Promise<void> {
  const client = await MongoClient.connect(mongodbUrl, DURABLE);
  const db = client.db('floor');
  const shelf = db.collection('products');
  const bins = await db.createCollection<FloorBin>('bins');
  const outbox = await db.createCollection<{ _id: string; binId: string; type: string }>('outbox');
  await shelf.insertMany(products);
  const app = fastify();

  app.post('/products', () => shelf.find({}, { projection: { _id: 0 }, limit: FLOOR_PRODUCTS }).toArray());

  app.post<{ Body: { binId: string; productId: string; weightGrams: number } }>('/line', ({ body }) =>
    bins.findOneAndUpdate(
      { _id: body.binId },
      { $set: { [`lines.${body.productId}`]: body.weightGrams } },
      { upsert: true, returnDocument: 'after' },
    ),
  );

  app.post<{ Body: { binId: string; status: string } }>('/step', ({ body: { binId, status } }) =>
    client.withSession((session) =>
      session.withTransaction(async () => {
        const bin = await bins.findOneAndUpdate(
          { _id: binId },
          { $set: { status } },
          { session, returnDocument: 'after' },
        );
        await outbox.insertOne({ _id: randomUUID(), binId, type: status }, { session });
        return bin;
      }, DURABLE),
    ),
  );

  process.once('disconnect', () => process.exit(0));
  process.send?.(await app.listen({ host: LOOPBACK, port: 0 }));
}
