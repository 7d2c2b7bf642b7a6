import { IMAGE_PATH, THUMBNAIL_SUFFIX } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Edge } from '../edge.ts';

const HASH = /^[0-9a-f]{32}$/;
const MOST_CACHED = 300;

const HEADERS = {
  // The address is the hash of the content, so what it answers can never change.
  'cache-control': 'public, max-age=31536000, immutable',
  // An SVG opened on its own is a document. This leaves it unable to run or fetch anything.
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  // Clients of the REST API show these pictures on their own pages.
  'cross-origin-resource-policy': 'cross-origin',
};

type Image = { contentType: string; bytes: Buffer };
type Request = FastifyRequest<{ Params: { name: string } }>;

export async function imageRoutes(app: FastifyInstance, { clients }: Edge): Promise<void> {
  const { catalogue } = clients.as({});
  const cache = new LRUCache<string, Image>({ max: MOST_CACHED });

  async function load(name: string): Promise<Image> {
    const isThumbnail = name.endsWith(THUMBNAIL_SUFFIX);
    const hash = isThumbnail ? name.slice(0, -THUMBNAIL_SUFFIX.length) : name;
    if (!HASH.test(hash)) throw refuse('imageNotFound');
    const { contentType, base64 } = await catalogue[isThumbnail ? 'getThumbnail' : 'getImage']({ hash });
    const image = { contentType, bytes: Buffer.from(base64, 'base64') };
    cache.set(name, image);
    return image;
  }

  app.get(`${IMAGE_PATH}:name`, async ({ params }: Request, reply: FastifyReply): Promise<Buffer> => {
    const { contentType, bytes } = cache.get(params.name) ?? (await load(params.name));
    reply.headers(HEADERS).type(contentType);
    return bytes;
  });
}
