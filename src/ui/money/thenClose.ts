import type { Rule } from '../../rules/play/decide';
import { actBy } from '../kit/act';
import { closeSheet } from '../kit/sheets';

export async function thenClose(rule: Rule): Promise<boolean> {
  const saved = await actBy(rule);
  if (saved) closeSheet();
  return saved;
}
