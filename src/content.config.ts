import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';

const articles = defineCollection({
  loader: glob({ pattern: '*/index.mdx', base: './content' }),
  schema: z.object({
    title: z.string(),
    /** A sentence or two, printed under the title, on the home page and in search results. */
    description: z.string().max(220),
    /** The article's place in the reading order, from 1. */
    order: z.number().int().positive(),
  }),
});

export const collections = { articles };
