import { type Feature, type HexKey, isGms } from '../../model/map/hexKey';
import { LIMITS } from '../../model/values';

function withName(text: string, old: string, name: string): string {
  const [was, now] = [old, name].map((words) => words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // The longer is tried first, so that "Burnt Owlden" is not burnt twice.
  const either = name.length > old.length ? `${now}|${was}` : `${was}|${now}`;
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])(?:${either})(?![\\p{L}\\p{N}])`, 'gu'), () => name);
}

/** Changes a key's fields. A place has one name, so a new one also goes on its icon and into its text. */
export function rewritten(old: HexKey, set: HexKey): HexKey {
  const [key, was] = [{ ...old, ...set }, old.name];
  const icon = old.features?.findIndex((one) => one.name === was) ?? -1;
  const iconName = set.features?.length === old.features?.length ? set.features?.[icon]?.name : undefined;
  const name = key.name === was && iconName ? iconName : key.name;
  if (!was || !name || name === was || name.length > LIMITS.name) return key;
  // The new name is told only if both the name and the icon were.
  const isSecret = isGms(key) || (key.name === was && isGms(key.features?.[icon] ?? {}));
  const features = key.features?.map(
    (one): Feature => (one.name === was ? { ...one, name, ...(isSecret && !isGms(one) && { knownTo: 'gm' }) } : one),
  );
  const texts = (['text', 'notes'] as const).flatMap((field) => {
    const words = key[field] === old[field] && withName(key[field] ?? '', was, name);
    return words && words.length <= LIMITS.notes ? [[field, words]] : [];
  });
  const mark = isSecret && !isGms(key) && { knownTo: 'gm' };
  return { ...key, name, ...mark, ...(features && { features }), ...Object.fromEntries(texts) };
}
