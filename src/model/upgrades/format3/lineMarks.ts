import type { Step } from './step';

export const lineMarks: Step = {
  line: ({ only, ...line }) => (only === undefined ? line : { ...line, knownTo: only }),
};
