import { isPlayer } from '../../app/session';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import type { ProjectProps } from '../party/ProjectForm';

// The day's sheets are fetched on first use, to keep the first screen light.

const AddCharacter = lazy(async () => (await import('../party/AddCharacter')).AddCharacter);
const Supplies = lazy(async () => (await import('../party/Supplies')).Supplies);
const Seats = lazy(async () => (await import('../party/Seats')).Seats);
const OtherMove = lazy(async () => (await import('./travel/OtherMove')).OtherMove);
const RollSheet = lazy(async () => (await import('./rolls/RollSheet')).RollSheet);
const PassTime = lazy(async () => (await import('./PassTime')).PassTime);
const StaySheet = lazy(async () => (await import('./evening/StaySheet')).StaySheet);
const WeatherSheet = lazy(async () => (await import('./morning/WeatherSheet')).WeatherSheet);
const CalledWeather = lazy(async () => (await import('../player/CalledWeather')).CalledWeather);
const SkipAhead = lazy(async () => (await import('./travel/SkipAhead')).SkipAhead);
const CallCheck = lazy(async () => (await import('./rolls/CallCheck')).CallCheck);
const ProjectForm = lazy(async () => (await import('../party/ProjectForm')).ProjectForm);
const PickEncounter = lazy(async () => (await import('./encounter/PickEncounter')).PickEncounter);

export const openAddCharacter = (): void =>
  openSheet(isPlayer.value ? 'Add a follower' : 'Add a character', <AddCharacter />);
export const openSupplies = (): void => openSheet('Supplies', <Supplies />);
export const openSeats = (): void => openSheet('Travel by', <Seats />);
export const openOtherMove = (): void => openSheet('Another move', <OtherMove />);
export const openRoll = (title: string, due: string): void => openSheet(title, <RollSheet first={due} />);
export const openPassTime = (): void => openSheet('Pass time', <PassTime />);
export const openStay = (): void => openSheet('Stay', <StaySheet />);
export const openWeather = (): void => openSheet('Weather', isPlayer.value ? <CalledWeather /> : <WeatherSheet />);
export const openPickEncounter = (table: string | null): void =>
  openSheet('Pick an encounter', <PickEncounter first={table} />);
export const openSkipAhead = (): void => openSheet('Skip ahead', <SkipAhead />);
export const openCallCheck = (): void => openSheet('Call for a roll', <CallCheck />);
export const openNoticeCheck = (feature: number): void => openSheet('Call for a roll', <CallCheck sought={feature} />);
export const openProject = (crafter: string, first: ProjectProps['first'], onSaved?: ProjectProps['onSaved']): void =>
  openSheet('Crafting project', <ProjectForm crafter={crafter} first={first} onSaved={onSaved} />);

export const openNewNote = (day: number): void =>
  void import('../journal/NoteSheet').then(({ openNote }) => openNote(day));
