import { Stethoscope } from 'lucide-preact';
import type { JSX } from 'preact';
import { link, route } from '../../app/route';
import { Row } from '../kit/Row';

export function CheckRow(): JSX.Element {
  return (
    <Row
      icon={<Stethoscope />}
      title="Check this phone"
      hint="Before the game, in under a minute"
      to={route.value.key ? link('check') : '#/check'}
    />
  );
}
