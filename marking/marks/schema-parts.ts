import * as z from 'zod/mini';

export const listOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item));

export const outOf100 = z.number().check(z.gte(0), z.lte(100));

export const storedTime = z.string().check(z.refine((text) => !Number.isNaN(Date.parse(text))));
