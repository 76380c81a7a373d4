import { planFor, ruleSetOf } from '../../input/plan';
import { setView } from '../page/navigation';
import type { Stores } from '../stores';

/** Opens the Lab, to replay the deal that is on the table under the table's rules. */
export function askOddsOfDeal(stores: Stores): void {
  const { lab, page, table } = stores;
  const { setup } = table.getState();
  if (lab.getState().study?.status === 'cancelled') lab.setState({ study: undefined });
  page.setState({
    plan: { ...planFor(setup), sets: [ruleSetOf(setup, setup.deal)], replays: true, run: 'games' },
  });
  setView(stores, 'lab');
}
