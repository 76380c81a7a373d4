import type { ReactElement, ReactNode } from 'react';
import { writeLink } from '../../input/link';
import type { StudyPlan } from '../../simulate/studyPlan';
import { setupInStudy } from '../../store/lab/studies';
import { openLink } from '../../store/page/navigation';
import type { Stores } from '../../store/stores';
import { PageLink } from '../common/PageLink';
import { useStores } from '../stores';

/** One set of a study. */
export interface Part {
  plan: StudyPlan;
  set: number;
}

const queryOf = ({ plan, set }: Part, game: number): string =>
  writeLink({ setup: setupInStudy(plan, set, game) });

export const watch = (stores: Stores, part: Part, game: number): void =>
  openLink(stores, queryOf(part, game));

/** A link to one of the counted games, on the table. */
export function Watch({
  part,
  game,
  children,
}: {
  part: Part;
  game: number;
  children: ReactNode;
}): ReactElement {
  const stores = useStores();
  return (
    <PageLink className="watch" href={queryOf(part, game)} onOpen={() => watch(stores, part, game)}>
      {children}
    </PageLink>
  );
}
