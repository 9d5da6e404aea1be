import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DeleteCommand, DynamoDBDocumentClient, PutCommand, paginateQuery } from '@aws-sdk/lib-dynamodb';
import { type StudentTotals, studentTotalsSchema } from '../../pipeline/inbox/student-totals.ts';
import { tableKeys } from '../../pipeline/settings.ts';
import type { TotalsTable } from '../../pipeline/stores.ts';

/** No run's name has a slash, so no pair's row shares this partition. */
const partitionOf = (run: string): string => `${run}/students`;

const keyOf = (run: string, folder: string): Record<string, string> => ({
  [tableKeys.partition]: partitionOf(run),
  [tableKeys.sort]: folder,
});

export function dynamoTotals(dynamo: DynamoDBClient, TableName: string): TotalsTable {
  const client = DynamoDBDocumentClient.from(dynamo, { marshallOptions: { removeUndefinedValues: true } });
  return {
    async put(run, totals) {
      await client.send(new PutCommand({ TableName, Item: { ...keyOf(run, totals.folder), ...totals } }));
    },
    async delete(run, folder) {
      await client.send(new DeleteCommand({ TableName, Key: keyOf(run, folder) }));
    },
    async query(run) {
      const query = {
        TableName,
        ConsistentRead: true,
        KeyConditionExpression: '#run = :run',
        ExpressionAttributeNames: { '#run': tableKeys.partition },
        ExpressionAttributeValues: { ':run': partitionOf(run) },
      };
      const found = new Map<string, StudentTotals | undefined>();
      for await (const { Items = [] } of paginateQuery({ client }, query)) {
        for (const item of Items) found.set(String(item[tableKeys.sort]), studentTotalsSchema.safeParse(item).data);
      }
      return found;
    },
  };
}
