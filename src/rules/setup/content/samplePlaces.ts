import type { HexKey } from '../../../model/map/hexKey';

/** Keys for the samples' first hexes. NEXT stands for the printed number of the place after it. */
export const HOME: HexKey = {
  text: 'Wet thatch, woodsmoke, and a gate that the keeper has not troubled to shut. He is asleep under a notice that offers forty silver for news of a missing bell.',
  notes: 'The bell was not stolen: the sexton sold it. The cart went by way of NEXT.',
};

export const ON_THE_WAY: HexKey[] = [
  {
    name: 'The Ferryman’s Rest',
    text: 'A ferry lies keel up beside the way, miles from any water. Someone has cut a door in it, and hung out washing.',
    notes: 'Old Sabeth lives here. For a meal she tells of a cart that rang at every rut, bound for NEXT.',
    features: [{ name: 'A strongbox under the hearth, full of unspent fares', kind: 'other', sight: 'hidden' }],
  },
  {
    name: 'Tollers’ Hollow',
    text: 'The ground dips, and the birds stop. Every so often the earth hums one low note, and the puddles shiver.',
    notes:
      'The bell hangs in the cave below. Three lay brothers ring it to keep something asleep, and will not give it back.',
    features: [{ name: 'A stair behind the brambles, worn by recent feet', kind: 'cave', sight: 'hidden' }],
    danger: 'dangerous',
  },
];

/** The thread that waits at both places on the way. */
export const JOB = {
  name: 'The missing bell',
  text: 'A notice at the gate offers forty silver for news of the bell.',
  notes: 'The sexton sold it to the lay brothers of Tollers’ Hollow. Sabeth saw the cart go by.',
};

/** Who stands between those places. */
export const MET = 'Two lay brothers with an empty cart, and wax in their ears';
