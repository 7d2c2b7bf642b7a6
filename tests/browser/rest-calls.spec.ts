import { restClient } from '../support/rest-client.ts';
import { businessStories } from './rest-stories/business.ts';
import { marketStories } from './rest-stories/market.ts';
import { peopleStories } from './rest-stories/people.ts';
import { tell } from './rest-stories/story.ts';
import { expect, test } from './support/fixtures.ts';

const stories = { ...peopleStories, ...marketStories, ...businessStories };

test('the stories make every call in the document', async ({ market }) => {
  test.slow();
  const rest = await restClient(market.url);
  for (const [title, story] of Object.entries(stories))
    await test.step(title, () => tell(story, market, rest));
  expect([...rest.succeeded].sort()).toEqual(rest.operations.map(({ name }) => name).sort());
  expect(rest.operations).toHaveLength(75);
});
