import { causeOf, startCampaign } from '../../app/campaigns';
import { visit } from '../kit/sheets';
import { toast } from '../kit/toast';

export async function begin(about: Parameters<typeof startCampaign>[0], sample = false): Promise<void> {
  try {
    visit(`#/c/${await startCampaign(about, sample)}/`);
  } catch (error) {
    toast(`The campaign was not saved. ${causeOf(error)}`);
  }
}
