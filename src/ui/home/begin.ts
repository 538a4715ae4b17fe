import { causeOf } from '../../app/campaigns';
import type { Founding } from '../../app/founding';
import { visit } from '../kit/sheets';
import { toast } from '../kit/toast';

export async function begin(about: Founding, sample = false): Promise<void> {
  try {
    const { startCampaign } = await import('../../app/founding');
    visit(`#/c/${await startCampaign(about, sample)}/`);
  } catch (error) {
    toast(`The campaign was not saved. ${causeOf(error)}`);
  }
}
