import { readFileSync } from 'node:fs';

export const PROCEDURES_DOC = readFileSync('docs/procedures.md', 'utf8');

/** The worked example, as the manual prints it. */
export const EXAMPLE_FILE = /```json\n(.*?)```/s.exec(PROCEDURES_DOC)[1];
