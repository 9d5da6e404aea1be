import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  type PutCommandInput,
  paginateQuery,
  QueryCommand,
  type QueryCommandInput,
} from '@aws-sdk/lib-dynamodb';
import { type Row, rowSchema, type SubmissionId } from '../../pipeline/row.ts';
import { tableKeys } from '../../pipeline/settings.ts';
import { validate } from '../../pipeline/stored-json.ts';
import type { RowFilter, Table } from '../../pipeline/stores.ts';
import { DAMAGED, hasStatus, rowOrFailure, storedStatusFor } from '../stored-row.ts';

const keyOf = (id: SubmissionId): Record<string, string> => ({
  [tableKeys.partition]: id.run,
  [tableKeys.sort]: id.path,
});

function rowIn(item: Record<string, unknown>): Row {
  const id = { run: String(item[tableKeys.partition]), path: String(item[tableKeys.sort]) };
  return rowOrFailure(id, validate(rowSchema, item));
}

/** The row may also be `row` itself: a retry then succeeds if the first try landed and only its answer was lost. */
function conditionThatItIs(seen: Row | undefined, row: Row): Partial<PutCommandInput> {
  if (seen?.revision === DAMAGED) return {};
  if (!seen) {
    return {
      ConditionExpression: 'attribute_not_exists(revision) OR revision = :own',
      ExpressionAttributeValues: { ':own': row.revision },
    };
  }
  return {
    ConditionExpression: 'revision = :seen OR revision = :own',
    ExpressionAttributeValues: { ':seen': seen.revision, ':own': row.revision },
  };
}

/** `path` and `status` are reserved words, so every name goes through a placeholder. */
function queryFor(run: string, { prefix, status }: RowFilter): Omit<QueryCommandInput, 'TableName'> {
  const names: Record<string, string> = { '#run': tableKeys.partition };
  const values: Record<string, string> = { ':run': run };
  if (prefix) {
    names['#path'] = tableKeys.sort;
    values[':prefix'] = prefix;
  }
  if (status) {
    names['#status'] = 'status';
    values[':status'] = status;
  }
  return {
    KeyConditionExpression: prefix ? '#run = :run AND begins_with(#path, :prefix)' : '#run = :run',
    FilterExpression: status ? '#status = :status' : undefined,
    ExpressionAttributeNames: names,
    ExpressionAttributeValues: values,
  };
}

/** Every read is consistent: a dead letter, and a client waiting for fresh rows, both depend on it. */
export function dynamoTable(dynamo: DynamoDBClient, TableName: string): Table {
  const client = DynamoDBDocumentClient.from(dynamo, { marshallOptions: { removeUndefinedValues: true } });
  return {
    async get(id) {
      const { Item } = await client.send(new GetCommand({ TableName, Key: keyOf(id), ConsistentRead: true }));
      return Item && rowIn(Item);
    },
    async put(row) {
      await client.send(new PutCommand({ TableName, Item: row }));
    },
    async replace(row, seen) {
      try {
        await client.send(new PutCommand({ TableName, Item: row, ...conditionThatItIs(seen, row) }));
        return true;
      } catch (error) {
        if (error instanceof Error && error.name === 'ConditionalCheckFailedException') return false;
        throw error;
      }
    },
    async delete(id) {
      await client.send(new DeleteCommand({ TableName, Key: keyOf(id) }));
    },
    async *query(run, { prefix, status } = {}) {
      const query = { TableName, ConsistentRead: true, ...queryFor(run, { prefix, status: storedStatusFor(status) }) };
      for await (const { Items = [] } of paginateQuery({ client }, query)) {
        yield* Items.map(rowIn).filter((row) => hasStatus(row, status));
      }
    },
    async page(run, { limit, beyond, backwards = false }) {
      const query = { TableName, ConsistentRead: true, ScanIndexForward: !backwards, ...queryFor(run, {}) };
      const rows: Row[] = [];
      let start = beyond === undefined ? undefined : keyOf({ run, path: beyond });
      // An answer ends at 1 MB, so very large rows take more than one.
      do {
        const command = new QueryCommand({ ...query, ExclusiveStartKey: start, Limit: limit - rows.length });
        const { Items = [], LastEvaluatedKey } = await client.send(command);
        rows.push(...Items.map(rowIn));
        start = LastEvaluatedKey;
      } while (start && rows.length < limit);
      return rows;
    },
  };
}
