import type { FunctionComponent } from 'preact';
import { lazy } from '../kit/lazy';

/** The screens that need no campaign. */
export const PAGES = new Map<string, FunctionComponent>([
  ['import', lazy(async () => (await import('../import/ImportScreen')).ImportScreen)],
  ['code', lazy(async () => (await import('../import/CodeScreen')).CodeScreen)],
  ['keeping', lazy(async () => (await import('../keeping/KeepingScreen')).KeepingScreen)],
  ['check', lazy(async () => (await import('../keeping/CheckScreen')).CheckScreen)],
  ['guide', lazy(async () => (await import('../guide/GuideScreen')).GuideScreen)],
]);
