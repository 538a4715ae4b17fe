import { sheet } from './sheets';
import { toast } from './toast';

/** Text that was typed and could not be saved, by the place of its field. It is offered again when the field is next shown. */
const kept = new Map<string, string>();

export function placeOfField(label: string, first: string, about = ''): string {
  return [location.hash, sheet.peek()?.title, about, label, first].join('\n');
}

export function keepTyped(place: string, typed: string): void {
  kept.set(place, typed);
}

export function takeTyped(place: string): string | undefined {
  const typed = kept.get(place);
  kept.delete(place);
  return typed;
}

export function tellNotSaved(label: string, fault: string): void {
  toast(`${label} is not saved. ${fault} Open it again to correct it.`);
}
