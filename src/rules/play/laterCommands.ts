import { encounterHandlers } from '../day/encounterCommands';
import { siteHandlers } from '../day/siteCommands';
import { stayHandlers } from '../day/stay';
import type { Handlers } from '../engine/ruleset';
import { restockHandlers } from '../sheets/restock';
import { markerHandlers } from '../travel/markers/markerCommands';
import { seatHandlers } from '../travel/seatCommands';
import { editHandlers } from './edits';
import { joinHandlers } from './joinUp';
import { settingsHandlers } from './settings';
import { splitHandlers } from './splitUp';

/** The commands that Day neither prices nor looks ahead through, and so can be painted without. */
export const laterHandlers: Handlers = {
  ...editHandlers,
  ...encounterHandlers,
  ...joinHandlers,
  ...markerHandlers,
  ...restockHandlers,
  ...seatHandlers,
  ...settingsHandlers,
  ...siteHandlers,
  ...splitHandlers,
  ...stayHandlers,
};
