import type { ReactElement, ReactNode } from 'react';
import { PageLink } from '../../components/PageLink';
import { writeLink } from '../../input/link';
import type { StudyPlan } from '../../simulate/studyPlan';
import { openLink } from '../../table/links';
import { setupInStudy } from './store';

/** One set of a study. */
export interface Part {
  plan: StudyPlan;
  set: number;
}

const queryOf = ({ plan, set }: Part, game: number): string =>
  writeLink({ setup: setupInStudy(plan, set, game) });

export const watch = (part: Part, game: number): void => openLink(queryOf(part, game));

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
  return (
    <PageLink href={queryOf(part, game)} onOpen={() => watch(part, game)}>
      {children}
    </PageLink>
  );
}
