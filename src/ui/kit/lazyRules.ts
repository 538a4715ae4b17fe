import { lazy } from './lazy';

export const RuleNotes = lazy(async () => (await import('./RuleNotes')).RuleNotes);
