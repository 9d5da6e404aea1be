import { watchedPrefixes } from '../../pipeline/keys.ts';

export const FORMAT_VERSION = 1;

const watched = (row: string): string => watchedPrefixes.map((prefix) => `${row}.key GLOB '${prefix}*'`).join(' OR ');
const noteWork = (event: string, row: string): string => `
  CREATE TRIGGER work_on_${event} AFTER ${event} ON objects WHEN ${watched(row)}
  BEGIN INSERT INTO work VALUES (${row}.key) ON CONFLICT DO NOTHING; END;`;

// The triggers are this store's S3 events: an object and the note of its work are one statement.
export const schema = `
  CREATE TABLE objects (
    key TEXT PRIMARY KEY, size INTEGER NOT NULL, version TEXT NOT NULL, modified_at REAL NOT NULL, origin TEXT,
    body BLOB NOT NULL
  );
  CREATE TABLE rows (run TEXT, path TEXT, status TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (run, path));
  CREATE TABLE work (key TEXT PRIMARY KEY) WITHOUT ROWID;
  ${noteWork('insert', 'NEW')} ${noteWork('update', 'NEW')} ${noteWork('delete', 'OLD')}
  PRAGMA user_version = ${FORMAT_VERSION};`;
